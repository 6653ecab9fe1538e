// The game in .ci/consumers/portable, which `mvn -Pweb,portable package` builds.
import assert from 'node:assert/strict';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { startBrowser } from './browser.js';
import { runJava } from './jvm.js';

const TARGET = new URL('../../../../../.ci/consumers/portable/target/', import.meta.url);

test('a Java game with its own evaluator prints the same under TeaVM', async (context) => {
  const browser = await startBrowser(new URL('wasm/', TARGET));
  context.after(browser.stop);
  const page = await browser.newPage();
  await page.goto('blank.html');
  const jars = ['game.jar', 'dependency/*'].map((name) => fileURLToPath(TARGET) + name);
  const [expected, printed] = await Promise.all([
    runJava(jars.join(delimiter), ['game.Main']),
    page.evaluate(async (base) => {
      /** @type {string[]} */
      const lines = [];
      console.log = (line) => lines.push(line);
      const { load } = await import(`${base}teavm.js`);
      const code = await (await fetch(`${base}classes.wasm`)).arrayBuffer();
      (await load(code)).exports.main([]);
      return lines;
    }, browser.base),
  ]);
  assert.match(expected.join('\n'), /review: /);
  assert.deepEqual(printed, expected);
});
