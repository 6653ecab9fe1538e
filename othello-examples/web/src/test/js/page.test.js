/** @import { TestContext } from 'node:test' */
/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startBrowser } from './browser.js';
import { jvmGame } from './jvm.js';

const browser = await startBrowser();
after(browser.stop);

/**
 * A page the size of a phone. The test fails if it throws, or asks for anything outside its folder.
 *
 * @param {TestContext} context
 */
async function newPage(context) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  // The engine's move need not wait to be seen.
  await page.addInitScript('{ const later = setTimeout; setTimeout = (task) => later(task); }');
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => request.url().startsWith(browser.base) || faults.push(request.url()),
  );
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/**
 * @param {TestContext} context
 * @param {string} hash
 */
async function open(context, hash) {
  const page = await newPage(context);
  await page.goto(hash);
  await page.waitForSelector('#curtain', { state: 'hidden' });
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();

/** @param {Page} page */
const movesOn = (page) => page.locator('#moves button').allTextContents();

test("a whole game by clicking, through a forced pass, is the JVM's game", async (context) => {
  const { seed, moves } = await jvmGame(12);
  const page = await open(context, `#level=12&seed=${seed}`);
  const yours = moves.filter((_, index) => index % 2 === 0);
  assert.ok(yours.includes('pass'));
  for (const move of yours) {
    await page.click(move === 'pass' ? '#pass' : `#${move}.legal`);
  }
  await shows(page, '#status', /wins?, \d+–\d+|A draw/);
  assert.deepEqual(await movesOn(page), moves);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('the keyboard plays, asks for hints and undoes, and a reload keeps all', async (context) => {
  const page = await open(context, '#level=3&you=white&game=f5');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'i']) {
    await page.keyboard.press(key);
  }
  await shows(page, '#status', /Black played (?!f5)...\sYour move/);
  const played = await movesOn(page);
  assert.deepEqual([played.length, played[1]], [3, 'd6']);

  await page.reload();
  await shows(page, '#player-black', 'Level 3');
  await shows(page, '#lead', /\d|Even/);
  assert.deepEqual(await movesOn(page), played);

  await page.keyboard.press('u');
  await shows(page, '#f4 .mark', /\d/);
  assert.deepEqual(await movesOn(page), ['f5']);
  assert.equal(await page.locator('.mark:not(:empty)').count(), 3);
});

test('a pasted game is reviewed and shared, and bad text or a bad link says why', async (context) => {
  const page = await open(context, '#game=f5f5');
  await shows(page, '#status', /The link cannot be opened: .*f5/);

  await page.click('#import');
  await page.fill('#pasted', 'f5d6a1');
  await page.click('dialog .primary');
  await shows(page, '#import-error', 'a1');
  await page.fill('#pasted', '1. F5 D6 2. C5 F4 3. E3 F6 4. G5 E6 5. E7');
  await page.click('dialog .primary');
  await shows(page, '#losses', 'Discs lost');
  await page.click('#moves .white.blunder:text("e6")');
  await shows(page, '#status', /White played e6 and lost \d/);
  await page.click('#moves button:text("d6")');
  await page.keyboard.press('.');
  await shows(page, '#opening', 'Perpendicular');
  await page.click('#share');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /#game=f5d6c5f4e3f6g5e6e7&at=2&.*review=1/);
});

test('a move played again is answered, and Back restores moves that were discarded', async (context) => {
  const page = await open(context, '#level=1&game=f5d6c3d3c4f4&at=2');
  await page.click('#c3.legal');
  await shows(page, '#status', /White played ..\.\sYour move/);
  assert.equal((await movesOn(page)).length, 4);

  await page.goBack();
  await page.locator('#moves button').nth(5).waitFor();
});

test('a change between Back and its hashchange overwrites neither game', async (context) => {
  const page = await open(context, '#game=d3e3f2c4');
  await page.click('#import');
  await page.fill('#pasted', 'f5d6c3');
  await page.click('dialog .primary');
  await shows(page, '#losses', 'Discs lost');
  // As a review's progress may: popstate comes first, and the address has changed by then.
  await page.evaluate(() =>
    addEventListener('popstate', () => document.getElementById('forward')?.click()),
  );
  await page.goBack();
  await shows(page, '#moves', 'f2');
  await page.goForward();
  await shows(page, '#moves', 'd6');
});

test('after a pasted game, a new one has its opponent', async (context) => {
  const page = await open(context, '#level=1');
  await page.click('#import');
  await page.fill('#pasted', 'f5d6c3');
  await page.click('dialog .primary');
  await shows(page, '#losses', 'Discs lost');
  await page.click('#new');
  await page.click('#f5.legal');
  await shows(page, '#status', /White played/);
});

test('progress shows while the network loads', async (context) => {
  const page = await newPage(context);
  await page.route('**/othello.wasm', () => {});
  await page.goto('');
  await page.waitForSelector('#progress[value="1"]');
  assert.match(String(await page.getAttribute('#loading', 'data-size')), /^\d\.\d MB$/);
});

test('a failed download is named', async (context) => {
  const page = await newPage(context);
  await page.route('**/network.bin', (route) => route.fulfill({ status: 404 }));
  await page.goto('');
  await shows(page, '#loading', /network\.bin could not be fetched: status 404/);
});

test('a browser without WebAssembly garbage collection is told so', async (context) => {
  const page = await newPage(context);
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('');
  await shows(page, '#too-old', 'too old');
});

test('so is one that cannot parse the scripts', async (context) => {
  const page = await browser.newPage();
  context.after(() => page.close());
  const newerSyntax = { contentType: 'text/javascript', body: 'a |>> b' };
  await page.route('**/session.js', (route) => route.fulfill(newerSyntax));
  await page.goto('');
  await shows(page, '#too-old', 'too old');
});
