// The address holds the game and its settings, so a reload or a shared link restores them.
/** @import { Side } from '../othello.js' */

/**
 * @typedef {object} Settings
 * @property {Side | 'both'} you who is not the engine
 * @property {number} level
 * @property {number} seed
 * @property {boolean} hints
 * @property {boolean} review
 */

const DEFAULT_LEVEL = 10;

export function newSeed() {
  return Math.floor(Math.random() * 1e6);
}

/**
 * @param {string} hash the fragment of an address; what it lacks gets a default
 * @param {number} levels how many there are
 * @throws if a setting is out of range
 */
export function readLink(hash, levels) {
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
  const you = fields.get('you') ?? 'black';
  if (you !== 'black' && you !== 'white' && you !== 'both') {
    throw new Error('you must be black, white or both');
  }
  /** @type {Settings} */
  const settings = {
    you,
    level: number('level', 1, levels) ?? DEFAULT_LEVEL,
    seed: number('seed', 0, Number.MAX_SAFE_INTEGER) ?? newSeed(),
    hints: number('hints', 0, 1) === 1,
    review: number('review', 0, 1) === 1,
  };
  return { text: fields.get('game') ?? '', at: number('at', 0, 128), settings };
}

/**
 * @param {string} game
 * @param {number | undefined} at the number of moves shown, if not all
 * @param {Settings} settings
 */
export function writeLink(game, at, { you, level, seed, hints, review }) {
  return `#${new URLSearchParams({
    game,
    ...(at !== undefined && { at: String(at) }),
    you,
    level: String(level),
    seed: String(seed),
    ...(hints && { hints: '1' }),
    ...(review && { review: '1' }),
  })}`;
}
