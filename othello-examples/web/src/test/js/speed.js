// Measures the search in Chromium beside the JVM's plain kernels: node src/test/js/speed.js
import { openEngine, startBrowser } from './browser.js';
import { jvmSearches } from './jvm.js';

const ROUNDS = 4;

const searches = await jvmSearches('speed');
const browser = await startBrowser();
const engine = await openEngine(browser);
const { results, longestFrame, restart } = await engine.evaluate(async (engine, searches) => {
  let longestFrame = 0;
  let last = performance.now();
  const onFrame = () => {
    longestFrame = Math.max(longestFrame, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(onFrame);
  };
  onFrame();
  const results = [];
  for (const { game, limits } of searches) {
    results.push(await engine.search(game, limits));
  }
  await engine.search('', { depth: 60, signal: AbortSignal.timeout(100) }).catch(() => {});
  const cancelled = performance.now();
  await engine.search('', { depth: 1 });
  return { results, longestFrame, restart: performance.now() - cancelled };
}, searches);
await browser.stop();

const jvm = rate(searches.map(({ answer, time }) => ({ ...answer, time })));
const wasm = rate(results);
console.log(`JVM:      ${jvm.toFixed(0)} thousand nodes a second`);
console.log(`Chromium: ${wasm.toFixed(0)} (${((100 * wasm) / jvm).toFixed(0)}%)`);
console.log(`Longest frame: ${longestFrame.toFixed(0)} ms`);
console.log(`From a cancellation to the next result: ${restart.toFixed(0)} ms`);

/**
 * Nodes a millisecond, without the first round, which warms up.
 *
 * @param {{ nodes: number, time: number }[]} all
 */
function rate(all) {
  const timed = all.slice(all.length / ROUNDS);
  return (
    timed.reduce((sum, { nodes }) => sum + nodes, 0) /
    timed.reduce((sum, { time }) => sum + time, 0)
  );
}
