/**
 * @typedef {object} EarlierGame
 * @property {string} link
 * @property {string} label
 * @property {string} transcript
 * @property {string} setup equal for the stages of one game
 */

const KEY = 'othello4j earlier games';

/** The games that were replaced in this tab, the latest first. A reload keeps them. */
export class EarlierGames {
  /** @type {EarlierGame[]} */
  #games = [];

  constructor() {
    try {
      this.#games = JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
    } catch {
      // Storage is switched off, so they last until a reload, and then in the browser's history.
    }
  }

  /** @param {EarlierGame} game */
  keep(game) {
    const longest = this.#games.find((kept) => holds(kept, game)) ?? game;
    this.#games = [longest, ...this.besides(longest)];
    try {
      sessionStorage.setItem(KEY, JSON.stringify(this.#games));
    } catch {
      // As above.
    }
    return longest;
  }

  /** @param {EarlierGame} game leaves out this one and its earlier stages */
  besides(game) {
    return this.#games.filter((kept) => !holds(game, kept));
  }
}

/**
 * @param {EarlierGame} game
 * @param {EarlierGame} stage
 */
const holds = (game, stage) =>
  game.setup === stage.setup && game.transcript.startsWith(stage.transcript);
