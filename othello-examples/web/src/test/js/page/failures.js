/** @import { Route } from 'playwright-core' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_A } from '../games.js';
import { browser, discsOn, blankPage, open, shows, wait } from './fixture.js';

/** White, the engine, is to move. */
const LINK = '#board=6x6&game=e4e3d2&level=1';
const OFFLINE = 'The engine could not be downloaded. Check your connection.';
const STOPPED = 'The engine has stopped. Your game is kept.';

/** @type {[string, string, (route: Route) => unknown, string][]} */
const FAULTS = [
  ['code.bin', 'is missing', (route) => route.fulfill({ status: 404 }), OFFLINE],
  ['code.bin', 'stalls', () => {}, OFFLINE],
  ['network-6x6.bin', 'is damaged', (route) => route.fulfill({ body: '<html>' }), OFFLINE],
  ['network-6x6.bin', 'stalls', () => {}, OFFLINE],
  ['worker.js', 'is missing', (route) => route.abort(), STOPPED],
  ['worker.js', 'stalls', () => {}, STOPPED],
];

for (const [file, fault, answer, words] of FAULTS) {
  test(`when ${file} ${fault}, the page says so, shows the game and can retry`, async (context) => {
    const page = await blankPage(context);
    const asked = new Promise((resolve) => {
      page.route(`**/${file}`, (route) => resolve(answer(route)), { times: 1 });
    });
    await page.goto(LINK);
    await asked;
    if (fault === 'stalls') {
      await wait(page, 20);
    }
    await shows(page, '#status', words);
    assert.deepEqual(await discsOn(page), [5, 2]);
    await page.click('#retry');
    await shows(page, '#status', /White played ..\. Your move/);
  });
}

test('a worker that crashes or hangs in mid-game is replaced by a retry', async (context) => {
  const page = await open(context, LINK);
  for (const sabotage of ['throw new Error("crashed")', '']) {
    await shows(page, '#status', 'Your move');
    await shows(page, '#lead', /\w/);
    await page
      .workers()
      .at(-1)
      ?.evaluate(`postMessage = () => void setTimeout(() => {${sabotage}})`);
    await page.locator('.legal').first().click();
    if (sabotage === '') {
      await shows(page, '#status', 'Thinking');
      await wait(page, 30);
    }
    await shows(page, '#status', STOPPED);
    await page.click('#retry');
  }
  await shows(page, '#status', 'Your move');
});

test('without the library the page still draws a whole game', async (context) => {
  const page = await blankPage(context);
  await page.route('**/code.bin', (route) => route.abort());
  await page.goto(`#game=${GAME_A}`);
  await shows(page, '#status', OFFLINE);
  assert.deepEqual(await discsOn(page), [33, 31]);
});

test('progress shows while a network loads', async (context) => {
  const page = await blankPage(context);
  await page.route('**/worker.js', () => {});
  await page.goto(LINK);
  await page.waitForSelector('#progress[value="1"]');
  await shows(page, '#context', /^Loading: \d\.\d MB$/);
});

test('a script that is missing is named in plain words, and a retry reloads', async (context) => {
  const page = await blankPage(context);
  await page.route('**/session.js', (route) => route.abort(), { times: 1 });
  await page.goto('#board=6x6');
  await shows(page, '#status', 'The page could not be downloaded.');
  await page.click('#retry');
  await shows(page, '#status', 'Your move');
});

test('a browser without WebAssembly garbage collection is told so', async (context) => {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('');
  await shows(page, '#status', 'too old');
});

test('so is one that cannot parse the scripts', async (context) => {
  const page = await browser.newPage();
  context.after(() => page.close());
  const newerSyntax = { contentType: 'text/javascript', body: 'a |>> b' };
  await page.route('**/session.js', (route) => route.fulfill(newerSyntax));
  await page.goto('');
  await shows(page, '#status', 'too old');
});
