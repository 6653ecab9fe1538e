import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { SITE, openEngine, startBrowser } from './browser.js';
import { FINISHED, GAME_A, PUZZLE, TWO_GAMES } from './games.js';
import { jvmGame, jvmReadings, jvmSearches } from './jvm.js';
import { pastedTexts } from './pasted.js';

const browser = await startBrowser();
const engine = await openEngine(browser);
after(browser.stop);
const played = await jvmGame(12);

/** @param {Awaited<ReturnType<typeof jvmSearches>>[number]} search */
async function assertAsOnTheJvm({ game, limits, answer }, searcher = engine) {
  const { move, score, nodes } = await searcher.evaluate(
    (engine, { game, limits }) => engine.search(game, limits),
    { game, limits },
  );
  assert.deepEqual({ move, score, nodes }, answer, game);
}

test("moves, scores and nodes equal the JVM's on 50 positions", async () => {
  const searches = await jvmSearches('searches');
  assert.equal(searches.length, 50);
  for (const search of searches) {
    await assertAsOnTheJvm(search);
  }
});

test('they do in anti-Othello, on 6×6 and with holes, each fetching only its network', async () => {
  const [lazy, searches] = await Promise.all([
    openEngine(browser, { lazy: true }),
    jvmSearches('variants'),
  ]);
  const fetched = () =>
    lazy.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/[^/]*\.bin/) ?? []),
    );
  assert.deepEqual(await fetched(), ['code.bin']);
  const files = [];
  for (const search of searches) {
    await assertAsOnTheJvm(search, lazy);
    files.push((await fetched()).slice(1).join());
  }
  const both = 'network-anti.bin,network-6x6.bin';
  assert.deepEqual(files, ['network-anti.bin', both, both, both]);
  await lazy.evaluate((engine) => engine.close());
});

test('a review names the move that decided the game', async () => {
  const { moves, decidingMove } = await engine.evaluate(
    (engine, game) => engine.review(game, { depth: 1, solveFrom: 6 }),
    GAME_A,
  );
  const { played, changesOutcome } = moves[Number(decidingMove)];
  assert.deepEqual([played.move, played.score, changesOutcome], ['h4', -2, true]);
});

test('the records of a text have their players and winners', async () => {
  assert.deepEqual(await engine.evaluate((engine, text) => engine.records(text), TWO_GAMES), [
    { transcript: FINISHED, black: 'Zoë', white: '<b>Bo</b>', winner: 'black' },
    { transcript: 'f5f6e6', black: 'Cy', white: 'Di', winner: 'white' },
  ]);
});

test("a review reports each move, and its losses equal the JVM's", async () => {
  const { moves, totalLoss } = played;
  const { review, reported } = await engine.evaluate(async (engine, game) => {
    /** @type {string[]} */
    const reported = [];
    const review = await engine.review(game, {
      depth: 4,
      onMove: ({ played }) => reported.push(played.move),
    });
    return { review, reported };
  }, moves.join(' '));
  assert.deepEqual(review.totalLoss, totalLoss);
  assert.deepEqual(reported, moves);
});

test("a rating's moves and a player's rating equal the JVM's", async () => {
  const answers = await engine.evaluate(async (engine, { moves, ratedMoves }) => {
    const after = (/** @type {number} */ count, /** @type {object} */ more) =>
      engine.search(moves.slice(0, count).join(' '), { seed: 1, ...more });
    const all = (/** @type {object} */ options) =>
      Promise.all(ratedMoves.map(async (_, count) => (await after(count, options)).move));
    return {
      ratedMoves: await all({ rating: 700 }),
      withBook: await all({ rating: 700, book: true }),
      blacksRating: await engine.rate(moves.join(' '), 'black'),
      short: await engine.rate('f5d6c3', 'white'),
    };
  }, played);
  assert.deepEqual(answers.ratedMoves, played.ratedMoves);
  assert.notDeepEqual(answers.withBook, played.ratedMoves);
  assert.deepEqual(answers.blacksRating, played.blacksRating);
  assert.deepEqual(answers.short, { moves: 1 });
});

test('a number and a date keep their puzzles, and a difficulty goes through its own', async () => {
  const { numbered, days, hard } = await engine.evaluate(async (engine, number) => {
    const many = (/** @type {number} */ length, /** @type {(n: number) => object} */ options) =>
      Promise.all(Array.from({ length }, (_, n) => engine.puzzle(options(n))));
    return {
      numbered: await engine.puzzle({ number }),
      days: await many(1000, (n) => ({
        date: new Date(Date.UTC(2027, 0, 1 + n)).toISOString().slice(0, 10),
      })),
      hard: await many(20, (seed) => ({ difficulty: 2000, seed })),
    };
  }, PUZZLE.number);
  assert.deepEqual([numbered.solution, numbered.score], [PUZZLE.solution, PUZZLE.score]);
  assert.equal(days[0].number, 372);
  assert.equal(new Set(days.map(({ game }) => game)).size, 1000);
  assert.equal(new Set(hard.map(({ game }) => game)).size, 20);
  assert.ok(hard.every(({ difficulty }) => Math.abs(difficulty - 2000) <= 100));
});

test("in a puzzle the solution's move wins by the score, and every other is refuted", async () => {
  const scores = await engine.evaluate(async (engine, number) => {
    const { game } = await engine.puzzle({ number });
    const moves = await engine.legalMoves(game);
    return Promise.all(moves.map((move) => engine.refute(game, move)));
  }, PUZZLE.number);
  assert.deepEqual(
    scores.filter(({ score }) => score >= 0).map(({ move, score, kind }) => [move, score, kind]),
    [[PUZZLE.solution[0], PUZZLE.score, 'exact']],
  );
});

test("pasted texts read as on the JVM, although TeaVM's regular expressions are its own", async () => {
  const texts = await pastedTexts();
  const [expected, readings] = await Promise.all([
    jvmReadings(texts),
    engine.evaluate((engine, texts) => {
      const read = (/** @type {string} */ text) =>
        engine.game(text).then(
          ({ position }) => position.transcript.replace(/ pass$/, ''),
          (error) => error.message,
        );
      return Promise.all(texts.map(read));
    }, texts),
  ]);
  assert.ok(texts.length >= 500);
  const differences = texts
    .map((text, index) => ({ text, browser: readings[index], jvm: expected[index] }))
    .filter(({ browser, jvm }) => browser !== jvm);
  assert.deepEqual(differences, []);
});

test('the rules give legal moves and positions, and a forced pass is a move', async () => {
  const stuck = `OX${'-'.repeat(62)} X`;
  const { opening, forced, found, afterPass, end } = await engine.evaluate(
    async (engine, [stuck, finished]) => {
      const passed = await engine.play(stuck, 'pass');
      return {
        opening: await engine.legalMoves(''),
        forced: await engine.legalMoves(stuck),
        found: await engine.search(stuck),
        afterPass: await engine.legalMoves(passed.position.transcript),
        end: (await engine.game(finished)).position,
      };
    },
    [stuck, FINISHED],
  );
  assert.deepEqual(opening, ['d3', 'c4', 'f5', 'e6']);
  assert.deepEqual([forced, found.move, afterPass], [['pass'], 'pass', ['c1']]);
  assert.deepEqual([end.over, end.black, end.white, end.margin], [true, 13, 0, 64]);
});

test('hints score every legal move, best first', async () => {
  const hints = await engine.evaluate((engine) => engine.hints('f5', { depth: 4 }));
  assert.deepEqual(hints.map(({ move }) => move).sort(), ['d6', 'f4', 'f6']);
  assert.ok(hints[0].score >= hints[1].score && hints[1].score >= hints[2].score);
});

test('a time limit ends a search', async () => {
  const { depth } = await engine.evaluate((engine) => engine.search('f5d6c3', { time: 99.5 }));
  assert.ok(depth >= 1 && depth < 57);
});

test('searches on time build on each other, and others do not', async () => {
  const nodes = (/** @type {object} */ more) =>
    engine.evaluate(
      async (engine, more) => (await engine.search('f5f6e6f4', { depth: 10, ...more })).nodes,
      more,
    );
  const alone = await nodes({});
  await nodes({ time: 600_000 });
  assert.ok((await nodes({ time: 600_000 })) < alone / 2);
  assert.equal(await nodes({}), alone);
});

test("bad input rejects with the library's message", async () => {
  /** @type {[unknown, unknown, RegExp][]} */
  const cases = [
    ['f5f5', {}, /f5.*move 2/],
    [FINISHED, {}, /the game is over/],
    ['f5', { level: 31 }, /level.*30/],
    ['f5', { depth: 0 }, /depth/],
    ['f5', { depth: '3' }, /depth must be a whole number/],
    ['f5', { dept: 3 }, /no option "dept"/],
    ['f5', { book: true }, /only a level/],
    ['f5', { rating: 9000, book: true }, /rating.*2600/],
    ['f5', { rating: 900, level: 3 }, /not both/],
    ['f5', 10, /expected options/],
    [undefined, {}, /expected text/],
  ];
  for (const [game, options, message] of cases) {
    const search = engine.evaluate(
      (engine, { game, options }) =>
        engine.search(/** @type {string} */ (game), /** @type {object} */ (options)),
      { game, options },
    );
    await assert.rejects(search, message);
  }
  const messages = await engine.evaluate((engine) =>
    Promise.all(
      [
        engine.puzzle({ date: '2027-02-30' }),
        engine.puzzle({ number: 0 }),
        engine.puzzle({ difficulty: 9000 }),
        engine.puzzle({ number: 1, difficulty: 900 }),
        engine.refute('f5', 'd6'),
        engine.rate(`OX${'-'.repeat(62)} X anti`, 'black'),
      ].map((call) => call.catch((error) => error.message)),
    ),
  );
  [/a date/, /1 to 1000/, /difficulty must/, /only one/, /14 empty/, /ordinary/].forEach(
    (expected, index) => assert.match(messages[index], expected),
  );
});

test('during an endless search the page and the rules answer, and cancelling ends it', async () => {
  const outcome = await engine.evaluate(async (engine) => {
    const [running, waiting] = [new AbortController(), new AbortController()];
    const before = await engine.search('f5d6', { depth: 6 });
    const endless = [running, waiting].map(({ signal }) =>
      engine.search('', { depth: 60, signal }).catch((error) => error.name),
    );
    const next = engine.search('f5d6', { depth: 6 });
    await new Promise((resolve) => setTimeout(resolve, 200));
    const legal = await engine.legalMoves('f5');
    waiting.abort();
    const second = await endless[1];
    running.abort();
    return { legal, errors: [await endless[0], second], before, after: await next };
  });
  assert.equal(outcome.legal.length, 3);
  assert.deepEqual(outcome.errors, ['AbortError', 'AbortError']);
  assert.equal(outcome.after.nodes, outcome.before.nodes);
});

test('a worker that cannot restart fails a search, and is tried again for the next', async () => {
  const [page] = browser.pages();
  await page.route('**/worker.js', (route) => route.abort());
  const offline = engine.evaluate(async (engine) => {
    await engine.search('', { depth: 60, signal: AbortSignal.timeout(50) }).catch(() => {});
    return engine.search('f5');
  });
  await assert.rejects(offline, /the worker could not start/);
  await page.unrouteAll();
  assert.equal((await engine.evaluate((engine) => engine.search('f5', { depth: 2 }))).depth, 2);
});

test('closing rejects the running search and later ones', async () => {
  const other = await openEngine(browser);
  const messages = await other.evaluate(async (engine) => {
    const running = engine.search('', { depth: 60 }).catch((error) => error.name);
    await new Promise((resolve) => setTimeout(resolve, 50));
    engine.close();
    return [await running, await engine.hints('').catch((error) => error.message)];
  });
  assert.deepEqual(messages, ['InvalidStateError', 'the engine is closed']);
});

test('what a first move on 8×8 needs is no larger, gzipped, than the site of 0.2.0', async (context) => {
  let bytes = 0;
  for (const entry of await readdir(SITE, { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && !/^(network-.*\.bin|book\.bin|puzzles\.txt)$/.test(entry.name)) {
      bytes += gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
    }
  }
  context.diagnostic(`${bytes} bytes`);
  assert.ok(1e6 < bytes && bytes <= 5_394_938);
});
