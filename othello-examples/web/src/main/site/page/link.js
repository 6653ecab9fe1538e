// The address holds the game and how it is shown, so a reload or a shared link restores them.
/** @import { Engine, Side } from '../othello.js' */
import { BOARDS } from './boards.js';

/**
 * Who plays a game, and how it ended. It stays with the game.
 *
 * @typedef {object} Setup
 * @property {Side | 'both' | 'none'} you the engine has the other side, unless this is no side
 * @property {number} level
 * @property {number} [rating] the opponent's, which then plays by this and not by the level
 * @property {number} seed
 * @property {number} [puzzle] its number; the game is then the part of its solution found so far
 * @property {number} [from] how many moves had been played when you took over another's game
 * @property {string} [black] the names in a pasted game
 * @property {string} [white]
 * @property {Side | 'draw'} [winner] where the board does not say so, as after a resignation
 */

/**
 * @typedef {object} Link
 * @property {string} game a transcript
 * @property {Setup} setup
 * @property {string} [variation] a transcript from the game's start
 * @property {number} [at] how many moves are shown, if not all
 * @property {boolean} hints
 * @property {boolean} review
 */

const DEFAULT_LEVEL = 10;

export function newSeed() {
  return Math.floor(Math.random() * 1e6);
}

/**
 * @param {string} hash the fragment of an address; what it lacks gets a default
 * @param {Engine} [engine] whose levels and ratings are the only ones allowed
 * @returns {Link}
 * @throws if a field is out of range
 */
export function readLink(hash, engine) {
  const fields = new URLSearchParams(hash.slice(1));
  /**
   * @param {string} name
   * @param {number} min
   * @param {number} max
   */
  const number = (name, min, max) => {
    const value = fields.has(name) ? Number(fields.get(name)) : undefined;
    if (value !== undefined && !(Number.isInteger(value) && min <= value && value <= max)) {
      throw new Error(`${name} must be from ${min} to ${max}`);
    }
    return value;
  };
  /**
   * @template {string} Word
   * @param {string} name
   * @param {Word[]} words
   */
  const word = (name, words) => {
    const value = words.find((word) => word === fields.get(name));
    if (fields.has(name) && !value) {
      throw new Error(`${name} must be one of ${words.join(', ')}`);
    }
    return value;
  };
  const start = BOARDS.get(word('board', [...BOARDS.keys()]) ?? 'standard');
  return {
    game: start + (fields.get('game') ?? ''),
    setup: {
      you: word('you', ['black', 'white', 'both', 'none']) ?? 'black',
      level: number('level', 1, engine?.levels.length ?? Infinity) ?? DEFAULT_LEVEL,
      rating: number('rating', engine?.ratings.min ?? -Infinity, engine?.ratings.max ?? Infinity),
      seed: number('seed', 0, Number.MAX_SAFE_INTEGER) ?? newSeed(),
      puzzle: number('puzzle', 1, Number.MAX_SAFE_INTEGER),
      from: number('from', 0, 128),
      black: fields.get('black') ?? undefined,
      white: fields.get('white') ?? undefined,
      winner: word('winner', ['black', 'white', 'draw']),
    },
    variation: fields.has('variation') ? `${start}${fields.get('variation')}` : undefined,
    at: number('at', 0, 128),
    hints: number('hints', 0, 1) === 1,
    review: number('review', 0, 1) === 1,
  };
}

/** @param {Link} link */
export function writeLink({ game, setup, variation, at, hints, review }) {
  const [board, start] = boardOf(game);
  const fields = {
    board: start ? board : undefined,
    game: game.slice(start.length),
    variation: variation?.slice(start.length),
    at,
    you: setup.you,
    level: setup.rating === undefined ? setup.level : undefined,
    rating: setup.rating,
    seed: setup.seed,
    puzzle: setup.puzzle,
    from: setup.from,
    black: setup.black,
    white: setup.white,
    winner: setup.winner,
    hints: hints ? 1 : undefined,
    review: review ? 1 : undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * The name of a game's board, and the part of the transcript that the name stands for.
 *
 * @param {string} transcript
 */
export function boardOf(transcript) {
  return [...BOARDS].find(([, start]) => transcript.startsWith(start)) ?? ['standard', ''];
}
