/** @import { Engine, Game, Move, Review, ReviewedMove, ScoredMove } from '../othello.js' */
/** @import { Settings } from './link.js' */

const HINT_LIMITS = { depth: 6, solveFrom: 14 };
const REVIEW_LIMITS = { depth: 8, solveFrom: 16 };

/** With a time they share the worker's session, so each position builds on the one before. */
const GRAPH_LIMITS = { depth: 8, solveFrom: 12, time: 100 };

/** The least time before the engine's move appears, in milliseconds, so that each can be seen. */
const PAUSE = 450;

/** The game on the page and what the engine has found about it. Every change fires `change`. */
export class Session extends EventTarget {
  /** How many of the game's moves are shown. */
  at = 0;

  /** @type {ScoredMove[]} For the position shown, best first. */
  hints = [];

  /** @type {ReviewedMove[]} The moves reviewed so far. */
  reviewed = [];

  /** @type {Review['totalLoss'] | undefined} Set when the review is complete. */
  totalLoss;

  /** What went wrong last, until the next change. */
  error = '';

  #engine;

  /** @type {Map<string, number>} Black's lead, by transcript. */
  #leads = new Map();

  /** Aborts the work on the position shown. */
  #turn = new AbortController();

  #review = new AbortController();

  /**
   * @param {Engine} engine
   * @param {Game} game
   * @param {Settings} settings
   */
  constructor(engine, game, settings) {
    super();
    this.#engine = engine;
    this.game = game;
    this.settings = settings;
  }

  get position() {
    return this.game.positions[this.at];
  }

  get atEnd() {
    return this.at === this.game.moves.length;
  }

  /** The engine plays only at the game's end, and not during a review. */
  get engineToMove() {
    return this.atEnd && !this.position.over && !this.#isYours(this.at);
  }

  get youToMove() {
    return !this.position.over && this.#isYours(this.at);
  }

  /** The last earlier position in which you had a disc to place, or -1. */
  get undoTarget() {
    return this.game.moves
      .slice(0, this.at)
      .findLastIndex((move, index) => move !== 'pass' && this.#isYours(index));
  }

  /** @returns {(number | undefined)[]} Black's lead in each position, where it is known. */
  get leads() {
    return this.game.positions.map(({ over, margin, transcript }, index) => {
      const reviewed = this.reviewed[index];
      if (reviewed) {
        return reviewed.side === 'black' ? reviewed.best.score : -reviewed.best.score;
      }
      return over ? margin : this.#leads.get(transcript);
    });
  }

  /**
   * Replaces the game.
   *
   * @param {Game} game
   * @param {Partial<Settings>} [settings]
   * @param {number} [at]
   */
  open(game, settings = {}, at = game.moves.length) {
    if (game.position.cells.includes('#')) {
      throw new Error('this page plays only on the 8×8 board');
    }
    this.game = game;
    this.at = Math.min(at, game.moves.length);
    this.settings = { ...this.settings, ...settings };
    this.#restartTurn();
    this.#restartReview();
  }

  /** @param {Partial<Settings>} settings */
  configure(settings) {
    this.settings = { ...this.settings, ...settings };
    this.#restartTurn();
    if ('review' in settings) {
      this.#restartReview();
    }
  }

  /** @param {number} at how many moves to show */
  show(at) {
    this.at = Math.max(0, Math.min(at, this.game.moves.length));
    this.#restartTurn();
  }

  /**
   * Plays your move in the position shown, in place of any later moves. An illegal one is ignored.
   *
   * @param {Move} move
   */
  async play(move) {
    if (this.youToMove && this.position.legalMoves.includes(move)) {
      // The engine plays only at the end, so the later moves stay only if the reply is yours too.
      if (move === this.game.moves[this.at] && this.#isYours(this.at + 1)) {
        this.show(this.at + 1);
      } else {
        this.open(await this.#engine.play(this.position.transcript, move));
      }
    }
  }

  async undo() {
    if (this.undoTarget >= 0) {
      this.open(await this.#engine.game(this.game.positions[this.undoTarget].transcript));
    }
  }

  /** @param {string} message */
  fail(message) {
    this.error = message;
    this.#changed();
  }

  /** @param {number} index of a position */
  #isYours(index) {
    const { you, review } = this.settings;
    return review || you === 'both' || you === this.game.positions[index].side;
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @returns {AbortController} what ends the work
   */
  #begin(work) {
    const controller = new AbortController();
    work(controller.signal).catch((error) => controller.signal.aborted || this.fail(error.message));
    return controller;
  }

  #restartTurn() {
    this.#turn.abort();
    this.hints = [];
    this.error = '';
    this.#turn = this.#begin(async (signal) => {
      await Promise.all([this.#move(signal), this.#hint(signal), this.#graph(signal)]);
    });
    this.#changed();
  }

  #restartReview() {
    this.#review.abort();
    this.reviewed = [];
    this.totalLoss = undefined;
    if (this.settings.review) {
      this.#review = this.#begin((signal) => this.#reviewGame(signal));
    }
    this.#changed();
  }

  /** @param {AbortSignal} signal */
  async #move(signal) {
    if (this.engineToMove) {
      const { transcript } = this.position;
      const { level, seed } = this.settings;
      const [{ move }] = await Promise.all([
        this.#engine.search(transcript, { level, seed, signal }),
        new Promise((resolve) => setTimeout(resolve, PAUSE)),
      ]);
      const game = await this.#engine.play(transcript, move);
      signal.throwIfAborted();
      this.open(game);
    }
  }

  // Hints and the graph's searches are too short to be worth a new worker, so they are not
  // cancelled; a result that comes too late is dropped.

  /** @param {AbortSignal} signal */
  async #hint(signal) {
    if (this.settings.hints && this.youToMove) {
      const hints = await this.#engine.hints(this.position.transcript, HINT_LIMITS);
      signal.throwIfAborted();
      this.hints = hints;
      this.#changed();
    }
  }

  /** @param {AbortSignal} signal */
  async #graph(signal) {
    // A review scores every position but the last.
    const positions = this.settings.review ? [this.game.position] : this.game.positions;
    for (const { over, side, transcript } of positions) {
      if (!over && !this.#leads.has(transcript)) {
        const { score } = await this.#engine.search(transcript, GRAPH_LIMITS);
        this.#leads.set(transcript, side === 'black' ? score : -score);
        signal.throwIfAborted();
        this.#changed();
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #reviewGame(signal) {
    const review = await this.#engine.review(this.game.position.transcript, {
      ...REVIEW_LIMITS,
      signal,
      onMove: (move) => {
        this.reviewed.push(move);
        this.#changed();
      },
    });
    this.totalLoss = review.totalLoss;
    this.#changed();
  }
}
