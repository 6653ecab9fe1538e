/** @import { Engine, EngineOptions, Puzzle } from './othello.js' */
/** @import { Listener, Numbers, Searches } from './engine/teavm.js' */
import { download } from './engine/download.js';
import { choosePuzzle, downloadPuzzles } from './engine/puzzles.js';
import { SearchQueue } from './engine/search-queue.js';
import { load } from './engine/teavm.js';

const LIMITS = ['depth', 'nodes', 'time', 'solveFrom'];
const DEFAULT_DEPTH = 8;

/** A module that declares a struct and an exception reference, the newest features in use. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x5f, 1, 0x69, 0];

/**
 * @param {EngineOptions} [options]
 * @returns {Promise<Engine>}
 */
export async function createEngine({ onProgress, lazy = false } = {}) {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(PROBE))) {
    throw new DOMException(
      'this browser is too old: it lacks WebAssembly with garbage collection',
      'NotSupportedError',
    );
  }
  const code = download('code.bin');
  const queue = new SearchQueue(code, onProgress);
  // An instance without networks, so that the rules never wait for a search.
  const [{ exports: rules }] = await Promise.all([
    code.then(load),
    lazy || queue.run(['network.bin']),
  ]).catch((error) => {
    queue.close();
    throw error;
  });

  /**
   * @template {keyof Searches} Method
   * @param {Method} method
   * @param {string} game
   * @param {Numbers} options
   * @param {AbortSignal} [signal]
   * @param {Listener} [listener]
   */
  function run(method, game, options, signal, listener) {
    const files = rules.files(text(game), options);
    const result = queue.run(files, { method, game, options }, signal, listener);
    return /** @type {Promise<ReturnType<Searches[Method]>>} */ (result);
  }

  /** @type {Promise<Puzzle[]> | undefined} Fetched once, or again after a failure. */
  let puzzles;

  return {
    levels: rules.levels(),
    ratings: rules.ratings(),
    game: async (game) => rules.game(text(game)),
    records: async (games) => rules.records(text(games)),
    play: async (game, move) => rules.play(text(game), text(move)),
    legalMoves: async (game) => rules.game(text(game)).position.legalMoves,
    async search(game, given = {}) {
      const { signal, book, ...options } = object(given);
      const numbers = limits(options, ['level', 'rating', 'seed']);
      if ('level' in numbers && 'rating' in numbers) {
        throw new TypeError('give a level or a rating, not both');
      }
      if (book && !('level' in numbers || 'rating' in numbers)) {
        throw new TypeError('only a level or a rating plays from the book');
      }
      numbers.seed ??= randomSeed();
      return run('search', game, book ? { ...numbers, book: 1 } : numbers, signal);
    },
    async hints(game, given = {}) {
      const { signal, ...options } = object(given);
      return run('hints', game, limits(options), signal);
    },
    async review(game, given = {}) {
      const { signal, onMove, ...options } = object(given);
      return run('review', game, limits(options), signal, onMove);
    },
    async rate(game, side, given = {}) {
      if (side !== 'black' && side !== 'white') {
        throw new TypeError(`expected the side "black" or "white", not ${side}`);
      }
      return run('rate', game, { [side]: 1 }, object(given).signal);
    },
    async puzzle(given = {}) {
      const { date, ...options } = object(given);
      const numbers = wholeNumbers(options, ['date', 'number', 'difficulty', 'seed']);
      puzzles ??= downloadPuzzles();
      puzzles.catch(() => (puzzles = undefined));
      return structuredClone(choosePuzzle(await puzzles, { date, seed: randomSeed(), ...numbers }));
    },
    refute: async (game, move) => rules.refute(text(game), text(move)),
    close: () => queue.close(),
  };
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @param {unknown} value */
function text(value) {
  if (typeof value !== 'string') {
    throw new TypeError(`expected text such as "f5", not ${value}`);
  }
  return value;
}

/**
 * @template Options
 * @param {Options} value
 */
function object(value) {
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(`expected options such as { depth: 8 }, not ${value}`);
  }
  return value;
}

/**
 * Checks the options of a search, and adds the default depth. The library checks ranges.
 *
 * @param {Record<string, unknown>} options
 * @param {string[]} [others] the options allowed besides the limits
 * @returns {Record<string, number>}
 */
function limits(options, others = []) {
  const numbers = wholeNumbers(options, [...LIMITS, ...others]);
  const limited = ['depth', 'nodes', 'time', 'level', 'rating'].some((name) => name in numbers);
  return limited ? numbers : { ...numbers, depth: DEFAULT_DEPTH };
}

/**
 * Checks the names and types of options, and drops those that are undefined.
 *
 * @param {Record<string, unknown>} options
 * @param {string[]} known
 */
function wholeNumbers(options, known) {
  /** @type {Record<string, number>} */
  const numbers = {};
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) {
      throw new TypeError(`there is no option "${name}"; known: ${known.join(', ')}`);
    }
    if (
      typeof value === 'number' &&
      Number.isSafeInteger(name === 'time' ? Math.ceil(value) : value)
    ) {
      numbers[name] = value;
    } else if (value !== undefined) {
      throw new TypeError(`${name} must be a whole number, not the ${typeof value} ${value}`);
    }
  }
  return numbers;
}
