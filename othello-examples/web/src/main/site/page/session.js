/** @import { Engine, Game, Move, Puzzle, ScoredMove } from '../othello.js' */
/** @import { Analysis } from './analysis.js' */
/** @import { EarlierGame } from './earlier-games.js' */
/** @import { Link, Setup } from './link.js' */
import { reply } from './analysis.js';
import { EarlierGames } from './earlier-games.js';
import { jobsFor } from './findings.js';
import { boardOf, writeLink } from './link.js';
import { linkedGame } from './linked-game.js';
import { gameLabel } from './messages.js';

/** The least time before the engine's move appears, in milliseconds, so that each can be seen. */
const PAUSE = 450;

/**
 * The game on the page. It grows only by play at its end; any other move makes a variation beside
 * it. Whatever shortens or replaces it first puts it among the earlier games. Every change fires
 * `change`.
 */
export class Session extends EventTarget {
  /** @type {Game | undefined} Tried moves, after those of the game from which they branch. */
  variation;

  /** @type {Puzzle | undefined} The one whose solution the game follows. */
  puzzle;

  /** How many moves of the line are shown. */
  at = 0;

  hints = false;
  review = false;

  /** What the player asked for and could not have, until the next action. */
  error = '';

  /** How often the game has been shortened or replaced. */
  replacements = 0;

  #engine;
  #earlier = new EarlierGames();

  /** @type {EarlierGame | undefined} Until you play on. */
  #replaced;

  /** @type {{ variation: Game, move: ScoredMove } | undefined} The last wrong move in a puzzle. */
  #refuted;

  /** @type {(() => void) | undefined} Tries again what caused the error. */
  #again;

  /** Counts the calls of `open`, so that one that waited for a download yields to a later one. */
  #openings = 0;

  /** @type {ReturnType<typeof setTimeout> | undefined} Set during the pause. */
  #pause;

  /**
   * @param {Engine} engine
   * @param {Analysis} analysis
   * @param {Game} game
   * @param {Setup} setup
   */
  constructor(engine, analysis, game, setup) {
    super();
    this.#engine = engine;
    this.analysis = analysis;
    this.game = game;
    this.setup = setup;
    analysis.addEventListener('change', () => this.#changed());
  }

  /** The moves shown. */
  get line() {
    return this.variation ?? this.game;
  }

  get position() {
    return this.line.positions[this.at];
  }

  /** How many moves the line shares with the game. */
  get fork() {
    const differs = this.line.moves.findIndex((move, index) => move !== this.game.moves[index]);
    return differs < 0 ? this.line.moves.length : differs;
  }

  get atGameEnd() {
    return !this.variation && this.at === this.game.moves.length;
  }

  /** Whether the game is yours, and neither over, resigned nor a solved puzzle. */
  get unfinished() {
    const { you, winner } = this.setup;
    return you !== 'none' && !winner && !this.game.position.over && !this.solved;
  }

  get solved() {
    return this.game.moves.length === this.puzzle?.solution.length;
  }

  /** The wrong move with its line, while that is the variation. */
  get refutation() {
    return this.variation === this.#refuted?.variation ? this.#refuted?.move : undefined;
  }

  get canRetry() {
    return this.error !== '' && this.#again !== undefined;
  }

  /** Whether a move now would be one of the game. */
  get inPlay() {
    return this.unfinished && this.atGameEnd && !this.review;
  }

  get engineToMove() {
    return this.inPlay && !this.#isYours(this.at);
  }

  get youToMove() {
    return !this.position.over && !this.engineToMove;
  }

  get canUndo() {
    return this.#undoTarget >= 0;
  }

  get earlierGames() {
    return this.#earlier.besides(this.#asEarlierGame());
  }

  /** The game that was just shortened or replaced, unless all of it is on the page again. */
  get replaced() {
    return this.earlierGames.find((game) => game === this.#replaced);
  }

  /** @returns {Link} */
  get link() {
    return {
      game: this.game.position.transcript,
      setup: this.setup,
      variation: this.variation?.position.transcript,
      at: this.at === this.line.moves.length ? undefined : this.at,
      hints: this.hints,
      review: this.review,
    };
  }

  /**
   * Replaces the game.
   *
   * @param {Link} link
   */
  async open(link) {
    const opening = ++this.#openings;
    const { game, setup, puzzle } = await linkedGame(this.#engine, link);
    const tried = link.variation ? await this.#engine.game(link.variation) : game;
    if (tried.positions[0].transcript !== game.positions[0].transcript) {
      throw new Error("the variation must begin at the game's start");
    }
    if (opening !== this.#openings) {
      return;
    }
    const { transcript } = this.game.position;
    const [, start] = boardOf(transcript);
    if (transcript !== start && !this.puzzle) {
      this.#replaced = this.#earlier.keep(this.#asEarlierGame());
    }
    this.replacements++;
    this.game = game;
    this.setup = setup;
    this.puzzle = puzzle;
    this.hints = link.hints;
    this.review = link.review;
    this.analysis.retry();
    this.#try(tried, link.at);
  }

  /** @param {'hints' | 'review'} what */
  toggle(what) {
    this[what] = !this[what];
    this.show(this.at);
  }

  /**
   * @param {number} at how many moves of the line to show
   * @param {number} [next] how many to show after a pause
   */
  show(at, next) {
    this.at = Math.max(0, Math.min(at, this.line.moves.length));
    this.error = '';
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (next === undefined) {
        this.#changed();
      } else {
        this.show(next);
      }
    }, PAUSE);
    this.#changed();
  }

  /**
   * Leaves any variation.
   *
   * @param {number} [at] by default the end of a game in play, or else where the variation began
   */
  showGame(at = this.variation && (this.review || !this.unfinished) ? this.fork : Infinity) {
    this.#try(this.game, at);
  }

  /**
   * Plays your move in the position shown. An illegal one is ignored.
   *
   * @param {Move} move
   */
  async play(move) {
    if (!this.youToMove || !this.position.legalMoves.includes(move)) {
      return;
    }
    if (this.inPlay && this.puzzle && move !== this.puzzle.solution[this.at]) {
      await this.#refute(move);
    } else if (this.inPlay) {
      this.#replaced = undefined;
      await this.#extend(move);
    } else if (move === this.line.moves[this.at]) {
      this.show(this.at + 1);
    } else {
      this.#try(await this.#engine.play(this.position.transcript, move));
    }
  }

  /** Takes back a tried move, a resignation or your last move. While studying it only steps back. */
  async undo() {
    if (!this.canUndo) {
      return;
    }
    const at = this.#undoTarget;
    const { transcript } = this.line.positions[at];
    if (this.refutation) {
      this.showGame();
    } else if (this.variation && this.at > this.fork) {
      this.#try(await this.#engine.game(transcript));
    } else if (this.#undoShortens) {
      const from = this.setup.from && Math.min(this.setup.from, at);
      await this.#startFrom(transcript, { ...this.setup, from, winner: undefined });
    } else {
      this.show(at);
    }
  }

  /** Makes a game in play of the moves shown. In another's game you take the side to move. */
  playOn() {
    const { you, level, seed, from } = this.setup;
    const { side, transcript } = this.position;
    return this.#startFrom(transcript, {
      you: you === 'none' ? side : you,
      level,
      rating: this.setup.rating,
      seed,
      from: you === 'none' ? this.at : from && Math.min(from, this.at),
    });
  }

  resign() {
    const loser = this.setup.you === 'both' ? this.game.position.side : this.setup.you;
    /** @type {Setup} */
    const resigned = { ...this.setup, winner: loser === 'black' ? 'white' : 'black' };
    this.setup = resigned;
    this.showGame(Infinity);
  }

  retry() {
    this.analysis.retry();
    if (this.canRetry) {
      this.#again?.();
    } else {
      this.show(this.at);
    }
  }

  /**
   * @param {string} message
   * @param {() => void} [again] offered if a second try may succeed
   */
  fail(message, again) {
    this.error = message;
    this.#again = again;
    this.#changed();
  }

  get #undoShortens() {
    return this.atGameEnd && !this.review && this.setup.you !== 'none';
  }

  /** The position to which Undo goes, or -1. */
  get #undoTarget() {
    if (this.#undoShortens && this.setup.winner) {
      return this.at;
    }
    const anyMove = this.variation || this.review || this.setup.you === 'none';
    return this.line.moves
      .slice(0, this.at)
      .findLastIndex((move, index) => anyMove || (move !== 'pass' && this.#isYours(index)));
  }

  /** @param {number} index of a position */
  #isYours(index) {
    return ['both', this.game.positions[index].side].includes(this.setup.you);
  }

  /**
   * @param {string} game
   * @param {Setup} setup
   */
  #startFrom(game, setup) {
    return this.open({ game, setup, hints: this.hints, review: false });
  }

  /**
   * Shows some moves, which are a variation unless they are the game's own.
   *
   * @param {Game} tried
   * @param {number} [at]
   */
  #try(tried, at = tried.moves.length) {
    const differs = tried.moves.some((move, index) => move !== this.game.moves[index]);
    this.variation = differs ? tried : undefined;
    this.show(at);
  }

  /** @param {Move} wrong shown with the reply, in a variation that runs to the end */
  async #refute(wrong) {
    const { transcript } = this.position;
    const move = await this.#engine.refute(transcript, wrong);
    this.variation = await this.#engine.game(`${transcript} ${move.line.join(' ')}`);
    this.#refuted = { variation: this.variation, move };
    this.show(this.at + 1, this.at + 2);
  }

  /** @param {Move} move */
  async #extend(move) {
    this.game = await this.#engine.play(this.position.transcript, move);
    this.showGame();
  }

  /** @returns {EarlierGame} */
  #asEarlierGame() {
    const link = { ...this.link, variation: undefined, at: undefined };
    const { you, level, rating, seed, black, white, winner } = this.setup;
    return {
      link: writeLink(link),
      label: gameLabel(this.game, this.setup),
      transcript: link.game,
      setup: JSON.stringify([you, rating ?? level, seed, black, white, winner]),
    };
  }

  #changed() {
    const answer =
      this.engineToMove &&
      (this.puzzle?.solution[this.at] ??
        this.analysis.result(reply(this.position, this.setup))?.move);
    if (answer && this.#pause === undefined) {
      this.#extend(answer);
    } else {
      this.analysis.want(jobsFor(this));
      this.dispatchEvent(new Event('change'));
    }
  }
}
