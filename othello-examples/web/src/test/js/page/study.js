import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FINISHED, GAME_A, GAME_B, TWO_GAMES } from '../games.js';
import { lists, movesOn, newGame, open, paste, shows } from './fixture.js';

test('a review words estimates as such, solves the ending and names the deciding move', async (context) => {
  const page = await open(context, `#game=${GAME_B}&at=1&you=none&review=1`);
  await shows(page, '#status', /White played f6(, which looks best| and lost about \d)/);
  await shows(page, '#deciding', 'White’s a2 at move 44 decided the game.');
  await page.click('#deciding');
  await shows(page, '#status', 'White played a2, turning a win by 2 into a loss by 2.');
  await shows(page, '[data-number="44"] .deciding[data-loss="−4"]', 'a2');
  await shows(page, '#context', 'Earlier position: after move 43 of 60.');
  await shows(page, '#lead', 'White wins by 2');
});

test('a move that loses a drawn game is marked, however little it cost', async (context) => {
  const page = await open(context, '');
  await paste(page, GAME_A);
  await shows(page, '#status', 'Black wins, 33–31.');
  await page.click('[data-number="58"] button');
  await shows(page, '#status', 'White played h4, turning a draw into a loss by 2.');
  await shows(page, '[data-number="58"] .blunder[data-loss="−2"]', 'h4');
});

test('a tried move is a variation, which keeps the game and its review', async (context) => {
  const page = await open(context, '#board=6x6&game=e4e3d2e5&at=1&you=none&review=1');
  await shows(page, '#losses', 'Discs lost');
  const losses = await page.textContent('#losses');
  await page.click('#c5.legal');
  await lists(page, 'e4c5');
  assert.equal(await page.textContent('#losses'), losses);
  await shows(page, '#status', /White played c5.*(looks best|lost about)/);

  await page.reload();
  await shows(page, '#context', 'A variation from move 2.');
  await page.click('#resume');
  await lists(page, 'e4e3d2e5');
});

test('nothing discards moves without offering them back', async (context) => {
  const game = 'f5d6c3d3c4f4';
  const page = await open(context, `#level=1&game=${game}&at=4`, { searches: false });
  await page.click('#undo');
  await shows(page, '#context', 'after move 2 of 6');
  await page.click('#c5.legal');
  await lists(page, 'f5d6c5');
  await page.click('#resume');

  /** @type {[() => Promise<void>, string][]} */
  const replacements = [
    [() => page.click('#undo'), 'f5d6c3d3'],
    [() => newGame(page), ''],
    [() => paste(page, 'd3c3'), 'd3c3'],
    [() => page.click('#back').then(() => page.click('#play-on')), 'f5d6c3d3c4'],
  ];
  for (const [replace, left] of replacements) {
    await lists(page, game);
    await replace();
    await page.locator('#restore').waitFor();
    assert.equal((await movesOn(page)).join(''), left);
    await page.goBack();
    await lists(page, game);
    await page.goForward();
    await page.click('#earlier a:text("6 moves")');
    await page.keyboard.press('.');
  }
  await page.click('#undo');
  await page.click('#restore');
  await lists(page, game);
});

test('a change between Back and its hashchange overwrites neither game', async (context) => {
  const page = await open(context, '#game=d3e3f2c4', { searches: false });
  await paste(page, 'f5d6c3');
  await lists(page, 'f5d6c3');
  // As a review's progress may: popstate comes first, and the address has changed by then.
  await page.evaluate(() =>
    addEventListener('popstate', () => document.getElementById('back')?.click()),
  );
  await page.goBack();
  await lists(page, 'd3e3f2c4');
  await page.goForward();
  await lists(page, 'f5d6c3');
});

test('the engine adds no move to a pasted game, until you play on from it', async (context) => {
  const page = await open(context, '#board=6x6&level=1');
  const start = '------##------##--OX--##--XO--##------##------##################';
  await paste(page, `${start} X e4`);
  await page.click('#review');
  await shows(page, '#status', 'Black played e4. White to move.');
  await page.click('#play-on');
  await page.click('#e3.legal');
  await shows(page, '#status', /Black played (?!e4)...\sYour move/);
});

test('several pasted games offer a choice, and each keeps its names and result', async (context) => {
  const page = await open(context, '', { searches: false });
  for (const [label, result] of [
    ['1. Zoë – <b>Bo</b>', 'Zoë wins, 13–0.'],
    ['2. Cy – Di', 'Di wins, as recorded.'],
  ]) {
    await paste(page, TWO_GAMES);
    await page.selectOption('#which', { label });
    await page.click('#importer .primary');
    await shows(page, '#status', result);
  }
  await shows(page, '#earlier', 'Zoë – <b>Bo</b>, 9 moves');
});

test('a link pastes, and a bad link, bad text or bare tags say why', async (context) => {
  const page = await open(context, '#game=f5f5', { searches: false });
  await shows(page, '#status', /The link cannot be opened: .*f5/);
  assert.match(page.url(), /#game=f5f5$/);

  await paste(page, `https://example.org/othello/#game=${FINISHED}&at=2&you=white&level=4&seed=1`);
  await shows(page, '#opening', 'Perpendicular');
  await page.click('#share');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, new RegExp(`#game=${FINISHED}&at=2&you=white&level=4&seed=1&review=1$`));

  for (const [text, error] of [
    ['f5d6a1', 'a1'],
    ['[Event "Open"]\n[Black "Cy"]\n[White "Di"]\n', 'no moves'],
  ]) {
    await paste(page, text);
    await shows(page, '#import-error', error);
    await page.click('#import-cancel');
  }
  await lists(page, FINISHED);
});
