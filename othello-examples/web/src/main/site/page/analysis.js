/** @import { Engine, Game, Move, Position, RatingEstimate } from '../othello.js' */
/** @import { ReviewedMove, ScoredMove, Side } from '../othello.js' */
/** @import { Setup } from './link.js' */
import { boardText, empties, sameBoard } from './boards.js';

/**
 * @template Result
 * @typedef {object} Job
 * @property {string} key equal for equal results
 * @property {Position} position
 * @property {(engine: Engine, signal: AbortSignal) => Promise<Result>} run
 * @property {boolean} [slow] whether it may take seconds, and so is worth cancelling
 */

/** A review is exact from this many empty squares, after a first, quick pass. */
export const EXACT_FROM = 20;

/** The milliseconds without news after which the engine counts as stalled. */
const PATIENCE = { quick: 30_000, slow: 90_000 };

/**
 * @param {Position} position
 * @param {Setup} setup
 * @returns {Job<ScoredMove>} the opponent's move
 */
export function reply(position, { level, rating, seed }) {
  const text = boardText(position);
  const book = position.black + position.white > 5; // So its first move waits for no book.
  const strength = rating === undefined ? { level } : { rating };
  return {
    key: `reply ${text} ${JSON.stringify(strength)} ${seed}`,
    position,
    run: (engine, signal) => engine.search(text, { ...strength, seed, book, signal }),
  };
}

/**
 * @param {Game} game
 * @param {Side} side
 * @param {number} from how many moves at the start do not count
 * @returns {Job<RatingEstimate>}
 */
export function estimate({ positions, moves, position }, side, from) {
  const text = `${boardText(positions[from] ?? position)}; ${moves.slice(from).join(' ')}`;
  return {
    key: `rate ${text} ${side}`,
    position,
    run: (engine, signal) => engine.rate(text, side, { signal }),
  };
}

/**
 * @param {Position} position
 * @returns {Job<ScoredMove[]>}
 */
export function hints(position) {
  const text = boardText(position);
  return {
    key: `hints ${text}`,
    position,
    run: (engine, signal) => engine.hints(text, { depth: 6, solveFrom: 14, signal }),
  };
}

/**
 * @param {Position} position
 * @returns {Job<ScoredMove>} for the graph; with a time, each search builds on the one before
 */
export function score(position) {
  const text = boardText(position);
  return {
    key: `score ${text}`,
    position,
    run: (engine, signal) => engine.search(text, { depth: 8, solveFrom: 12, time: 100, signal }),
  };
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Job<ReviewedMove>[]} a quick review of the move, and then any exact one
 */
export function reviews(position, move) {
  const text = `${boardText(position)}; ${move}`;
  const quick = { depth: 8, solveFrom: 14 };
  const exact = { solveFrom: EXACT_FROM };
  const solvable = quick.solveFrom < empties(position) && empties(position) <= EXACT_FROM;
  return (solvable ? [quick, exact] : [quick]).map((limits) => ({
    key: `review ${text} ${limits.solveFrom}`,
    position,
    run: async (engine, signal) => (await engine.review(text, { ...limits, signal })).moves[0],
    slow: limits === exact,
  }));
}

/** Runs the jobs that are wanted, one at a time, and keeps every result. It fires `change`. */
export class Analysis extends EventTarget {
  /** @type {Error | undefined} Why the work has stopped, until `retry`. */
  failure;

  /** @type {{ loaded: number, total: number } | undefined} The download that a job waits for. */
  loading;

  #engine;

  /** @type {Map<string, unknown>} */
  #results = new Map();

  /** @type {Job<unknown>[]} */
  #wanted = [];

  /** @type {{ job: Job<unknown>, controller: AbortController } | undefined} */
  #running;

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /** Each stall makes the next wait longer, since the device may only be slow. */
  #stalls = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
  }

  /**
   * @template Result
   * @param {Job<Result>} job
   */
  result({ key }) {
    return /** @type {Result | undefined} */ (this.#results.get(key));
  }

  /** @param {Job<unknown>[]} jobs the most urgent first, in place of those wanted before */
  want(jobs) {
    this.#wanted = jobs;
    if (this.#running) {
      // Cancelling a search costs a new worker, so a quick job is left to finish. One on another
      // board may be waiting for a network that is no longer needed.
      const { key, slow, position } = this.#running.job;
      if (!jobs.some((job) => (slow ? job.key === key : sameBoard(job.position, position)))) {
        this.#running.controller.abort();
      }
    }
    this.#work();
  }

  retry() {
    this.failure = undefined;
  }

  /**
   * @param {number} loaded
   * @param {number} total
   */
  progress(loaded, total) {
    if (this.#running) {
      this.loading = { loaded, total };
      this.#watch(this.#running);
      this.dispatchEvent(new Event('change'));
    }
  }

  async #work() {
    const job = this.#wanted.find(({ key }) => !this.#results.has(key));
    if (!job || this.#running || this.failure) {
      return;
    }
    const controller = new AbortController();
    this.#running = { job, controller };
    this.#watch(this.#running);
    try {
      this.#results.set(job.key, await job.run(this.#engine, controller.signal));
    } catch (error) {
      if (/** @type {Error} */ (error).name !== 'AbortError') {
        console.error(error);
        this.failure = /** @type {Error} */ (error);
      }
    }
    clearTimeout(this.#watchdog);
    this.#running = this.loading = undefined;
    this.dispatchEvent(new Event('change'));
  }

  /** @param {{ job: Job<unknown>, controller: AbortController }} running */
  #watch({ job, controller }) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(
      () => {
        this.#stalls++;
        controller.abort(new DOMException('the engine does not answer', 'TimeoutError'));
      },
      PATIENCE[job.slow ? 'slow' : 'quick'] * (1 + this.#stalls),
    );
  }
}
