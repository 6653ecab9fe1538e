import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PUZZLE } from '../games.js';
import { blankPage, lists, open, shows } from './fixture.js';

const { number, solution, score, wrong } = PUZZLE;

test('a puzzle is solved without a network, and leads to the next', async (context) => {
  const page = await blankPage(context);
  /** @type {string[]} */
  const files = [];
  page.on('request', (request) => files.push(...(request.url().match(/[^/]*\.(bin|txt)/g) ?? [])));
  await page.goto(`#puzzle=${number}`);
  await shows(page, '#status', 'to play and win.');
  await shows(page, '#context', /Difficulty \d+, a French federation rating/);
  await page.click(`#${solution[0]}.legal`);
  await shows(page, '#status', `played ${solution[1]}. Keep the win.`);
  assert.deepEqual(files, ['code.bin', 'puzzles.txt']);

  await page.reload();
  await page.click(`#${solution[2]}.legal`);
  await shows(page, '#status', new RegExp(`^Solved! .* wins by ${score}.$`));
  await page.click('#next');
  await lists(page, '');
  await shows(page, '#context', new RegExp(`^Puzzle (?!${number}\\.)`));
});

test('a wrong move is shown its refutation, and can be tried again', async (context) => {
  const page = await open(context, `#puzzle=${number}`);
  await page.click(`#${wrong.move}.legal`);
  await shows(page, '#status', new RegExp(`^${wrong.move} loses by ${wrong.by}. \\w+ answers ..`));
  await page.click('#moves li:last-child button');
  await shows(page, '#status', /wins, \d+–\d+/);
  const [winner, loser] = (await page.textContent('#status'))?.match(/\d+/g) ?? [];
  assert.equal(Number(winner) - Number(loser), wrong.by);
  await page.click('#again');
  await lists(page, '');
  await page.click(`#${solution[0]}.legal`);
  await shows(page, '#status', 'Keep the win.');
});

test('the dialog gives the puzzle of the day or a difficulty, and keeps the game', async (context) => {
  const page = await open(context, '#game=f5d6', { searches: false });
  await page.route('**/puzzles.txt', (route) => route.abort(), { times: 1 });
  await page.click('#puzzle');
  await page.click('#puzzles .primary');
  await shows(page, '#puzzle-error', 'could not be downloaded');
  await page.click('#puzzles .primary');
  await shows(page, '#status', 'to play and win.');

  await page.keyboard.press('p');
  await page.selectOption('#difficulty', '2000');
  await page.click('#puzzles .primary');
  await shows(page, '#context', /Difficulty (19\d0|20\d0|2100),/);
  await page.click('#restore');
  await lists(page, 'f5d6');
});

test("a puzzle's link can be retried, and must hold that puzzle", async (context) => {
  const page = await blankPage(context);
  await page.route('**/network.bin', () => {});
  await page.route('**/puzzles.txt', (route) => route.fulfill({ body: '<html>' }), { times: 1 });
  await page.goto(`#puzzle=${number}`);
  await shows(page, '#status', 'The puzzles could not be downloaded.');
  await page.click('#retry');
  await shows(page, '#status', 'to play and win.');
  await page.goto(`#puzzle=${number}&game=f5`);
  await shows(page, '#status', `not that of puzzle ${number}`);
});
