// What the tests of the page share.
/** @import { TestContext } from 'node:test' */
/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { startBrowser } from '../browser.js';

export const browser = await startBrowser();
after(browser.stop);

/** Short pauses take no time, and long waits end only by `wait`, however slow the machine is. */
const TIMERS = `{
  const [later, clear, waits] = [setTimeout, clearTimeout, new Map()];
  setTimeout = (task, time) => {
    const id = later(time >= 10000 ? () => {} : task);
    waits.set(id, { task, time });
    return id;
  };
  clearTimeout = (id) => waits.delete(id) && clear(id);
  wait = (most) => [...waits.values()].forEach(({ task, time }) => time >= 10000 && time <= most && task());
}`;

// One tab for every test, since a new one costs more than most tests do.
const tab = await browser.newPage({
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
});
tab.setDefaultTimeout(60_000);
await tab.addInitScript(TIMERS);

/** @type {string[]} */
const faults = [];
tab.on('pageerror', (error) => faults.push(error.message));
tab.on(
  'request',
  (request) => request.url().startsWith(browser.base) || faults.push(request.url()),
);

/**
 * A page the size of a phone. The test fails if it throws, or asks for anything outside its folder.
 *
 * @param {TestContext} context
 */
export async function blankPage(context) {
  context.after(async () => {
    await tab.goto('blank.html');
    await tab.unrouteAll();
    await tab.evaluate(() => sessionStorage.clear());
    assert.deepEqual(faults.splice(0), []);
  });
  await tab.setViewportSize({ width: 360, height: 740 });
  return tab;
}

/**
 * @param {TestContext} context
 * @param {string} hash
 * @param {{ searches?: boolean }} [options] without searches no network arrives, which saves time
 */
export async function open(context, hash, { searches = true } = {}) {
  const page = await blankPage(context);
  if (!searches) {
    await page.route('**/network*.bin', () => {});
  }
  await page.goto(hash);
  await page.waitForSelector('#new:enabled');
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();

/**
 * @param {Page} page
 * @param {string} moves all of the list, with nothing between
 */
export const lists = (page, moves) => shows(page, '#moves', new RegExp(`^${moves}$`));

/** @param {Page} page */
export const movesOn = (page) => page.locator('#moves button').allTextContents();

/** @param {Page} page the black and the white discs that the board shows */
export const discsOn = (page) =>
  Promise.all(['black', 'white'].map((side) => page.locator(`#board .${side}`).count()));

/**
 * @param {Page} page
 * @param {number} seconds ends the page's waits of up to this length
 */
export const wait = (page, seconds) => page.evaluate(`wait(${1000 * seconds})`);

/**
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.click('#import');
  await page.fill('#pasted', text);
  await page.click('#importer .primary');
}

/**
 * @param {Page} page
 * @param {string[]} choices the values of radio buttons
 */
export async function newGame(page, ...choices) {
  await page.click('#new');
  for (const choice of choices) {
    await page.check(`#new-game input[value="${choice}"]`);
  }
  await page.click('#new-game .primary');
}
