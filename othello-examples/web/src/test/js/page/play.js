import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FINISHED, GAME_B } from '../games.js';
import { jvmGame } from '../jvm.js';
import { discsOn, lists, movesOn, newGame, blankPage, open, shows } from './fixture.js';

const RESULT = /wins?, \d+–\d+|A draw/;

test("a whole game by clicking is the JVM's, and its first move needs no book", async (context) => {
  const [{ seed, moves, blacksRating }, page] = await Promise.all([
    jvmGame(12),
    blankPage(context),
  ]);
  /** @type {string[]} */
  const files = [];
  page.on('request', (request) => files.push(...(request.url().match(/[^/]*\.bin/) ?? [])));
  await page.goto(`#level=12&seed=${seed}`);
  const [first, ...yours] = moves.filter((_, index) => index % 2 === 0);
  assert.ok(yours.includes('pass'));
  await page.click(`#${first}.legal`);
  await shows(page, '#status', 'White played');
  assert.deepEqual(files, ['code.bin', 'network.bin']);
  for (const move of yours) {
    await page.locator(move === 'pass' ? '#pass:visible' : `#${move}.legal`).dispatchEvent('click');
  }
  await shows(page, '#status', RESULT);
  assert.deepEqual(await movesOn(page), moves);
  assert.deepEqual(files.slice(2), ['book.bin']);
  const { rating, low, high } = blacksRating;
  await shows(page, '#context', `French federation rating of ${rating} (95%: ${low} to ${high})`);
});

test('a rated opponent plays only 8×8, and only your own moves rate you', async (context) => {
  const page = await open(context, '#board=6x6&rating=1400', { searches: false });
  await shows(page, '#status', 'plays only ordinary 8×8');
  await page.unrouteAll();
  await page.goto('blank.html');
  await page.goto('#rating=1450');
  await page.click('#new');
  assert.equal(await page.inputValue('#level'), 'rating 1450');
  await page.check('[value=anti]');
  assert.equal(await page.inputValue('#level'), '10');
  await page.check('[value=standard]');
  await page.selectOption('#level', { label: 'Rated 800' });
  await page.check('[value=white]');
  await page.click('#new-game .primary');
  await shows(page, '#status', /Black played ..\. Your move/);
  await shows(page, '#context', 'French federation');
  assert.match(page.url(), /&you=white&rating=800&seed=/);
  await page.click('#resign');
  await shows(page, '#status', 'Rated 800 wins by resignation.');
  await shows(page, '#context', 'Too few of your moves for a rating.');

  // The moves of another's game do not count as yours.
  await page.goto(`#game=${GAME_B}&you=none&at=57`);
  await shows(page, '#context', 'after move 57');
  await page.click('#play-on');
  await page.click('#resign');
  await shows(page, '#context', 'Too few of your moves for a rating.');
});

for (const [board, squares, holes] of /** @type {const} */ ([
  ['anti', 64, 0],
  ['6x6', 36, 0],
  ['holes', 64, 4],
])) {
  test(`a whole game of ${board} has the right winner, and its link restores it`, async (context) => {
    const page = await blankPage(context);
    await page.route('**/network.bin', () => {});
    await page.goto('#level=3');
    await newGame(page, board, 'white');
    await page.waitForFunction((result) => {
      const next = document.querySelector('#pass:not([hidden]), .legal');
      const over = result.test(String(document.getElementById('status')?.textContent));
      return over || void (next instanceof HTMLElement && next.click());
    }, RESULT);
    assert.equal(await page.locator('#board button:visible').count(), squares);
    assert.equal(await page.locator('#board .hole:visible').count(), holes);
    const [black, white] = await discsOn(page);
    const won = white > black !== (board === 'anti');
    const result = won ? `You win, ${white}–${black}.` : `Level 3 wins, ${black}–${white}.`;
    await shows(page, '#status', black === white ? 'A draw' : result);

    assert.match(page.url(), new RegExp(`#board=${board}&game=([a-h][1-8])+&you=white`));
    const moves = await movesOn(page);
    await page.route('**/worker.js', () => {});
    await page.reload();
    await lists(page, moves.join(''));
  });
}

test('the keyboard plays, asks for hints and undoes, and a reload keeps all', async (context) => {
  const page = await open(context, '#board=6x6&level=3&you=white&game=e4');
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter', 'i']) {
    await page.keyboard.press(key);
  }
  await shows(page, '#status', /Black played (?!e4)...\sYour move/);
  const played = await movesOn(page);
  assert.deepEqual([played.length, played[1]], [3, 'e3']);

  await page.reload();
  await shows(page, '#player-black', 'Level 3');
  await shows(page, '#lead', /about/i);
  assert.deepEqual(await movesOn(page), played);

  await page.keyboard.press('u');
  await shows(page, '#legend', /final lead in discs .* as estimated/);
  await lists(page, 'e4');
  await shows(page, '#e3 .mark', /\d/);
  assert.equal(await page.locator('.mark:not(:empty)').count(), 3);
});

test('a game keeps its players, level and result, a resignation included', async (context) => {
  const page = await open(context, `#game=${FINISHED}&you=white&level=7`, { searches: false });
  await shows(page, '#status', 'Level 7 wins, 13–0.');
  await page.click('#new');
  await page.check('[value=black]');
  await page.selectOption('#level', '20');
  await page.click('#new-cancel');
  await shows(page, '#status', 'Level 7 wins, 13–0.');

  await newGame(page, 'black');
  await page.click('#f5.legal');
  await page.click('#resign');
  await page.reload();
  await shows(page, '#status', 'Level 7 wins by resignation.');
  await page.click('#earlier a');
  await shows(page, '#status', 'Level 7 wins, 13–0.');
  await shows(page, '#earlier', 'You – Level 7, 1 move. Level 7 wins by resignation.');
});

test('on small screens the board, the buttons and the choices are in sight', async (context) => {
  const page = await open(context, '#game=f5d6&at=1', { searches: false });
  for (const [width, height] of [
    [640, 360],
    [568, 320],
    [375, 553],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const assertInSight = async (/** @type {string[]} */ ...selectors) => {
      for (const selector of selectors) {
        const box = await page.locator(selector).boundingBox();
        const within = box && box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(within && box.x >= 0 && box.y >= 0, `${selector} at ${width}×${height}`);
      }
    };
    await assertInSight('header nav', '#board', '.players', '#status', '#resume', '.actions');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.keyboard.press('n');
    await assertInSight('[value=holes]', '[value=both]', '#level', '#new-game .primary');
    await page.keyboard.press('Escape');
  }
});
