// The page's words and numbers for players, games and moves.
/** @import { Game, Position, RatingEstimate, ReviewedMove, Side } from '../othello.js' */
/** @import { Lead } from './findings.js' */
/** @import { Setup } from './link.js' */
import { empties } from './boards.js';
import { isExact } from './findings.js';
import { boardOf } from './link.js';

export const WHOSE_RATINGS = 'Ratings are the French federation’s.';
export const NO_PUZZLES = 'The puzzles could not be downloaded. Check your connection.';

/** @param {Side} side */
export const sideName = (side) => (side === 'black' ? 'Black' : 'White');

/** @param {number} value rounded to a tenth, which is left out if it is 0 */
export const discs = (value) => String(Math.round(Math.abs(value) * 10) / 10);

/** @param {number} value */
export function signed(value) {
  return discs(value) === '0' ? '0' : (value > 0 ? '+' : '−') + discs(value);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * How many discs the first moves of a game placed. Players do not count passes.
 *
 * @param {Game} game
 * @param {number} [moves]
 */
export const placed = ({ positions }, moves = positions.length - 1) =>
  empties(positions[0]) - empties(positions[moves]);

/**
 * @param {Side} side
 * @param {Setup} setup
 */
export function playerName(side, setup) {
  if (setup.you === 'both' || setup.you === 'none') {
    return setup[side] || sideName(side);
  }
  if (setup.you === side) {
    return 'You';
  }
  const opponent = setup.rating === undefined ? `Level ${setup.level}` : `Rated ${setup.rating}`;
  return setup.puzzle ? sideName(side) : opponent;
}

/** @param {Setup} setup whether a player's name is a rating */
export const showsRating = ({ you, rating, puzzle }) =>
  rating !== undefined && !puzzle && (you === 'black' || you === 'white');

/** @param {RatingEstimate} [estimate] */
export function ratingText(estimate) {
  if (!estimate) {
    return '';
  }
  const { rating, low, high } = estimate;
  return rating === undefined
    ? 'Too few of your moves for a rating.'
    : `You played like a French federation rating of ${rating} (95%: ${low} to ${high}).`;
}

/** @param {Position} position who leads on the board */
export const leader = ({ margin }) => (margin === 0 ? 'draw' : margin > 0 ? 'black' : 'white');

/**
 * @param {Position} position the last of a game
 * @param {Setup} setup
 * @returns {string} empty if the game goes on
 */
export function resultText(position, setup) {
  const { you, winner: stated } = setup;
  const winner = stated ?? (position.over ? leader(position) : undefined);
  if (!winner) {
    return '';
  }
  const wins = winner === you ? 'win' : 'wins';
  const who = winner === 'draw' ? 'A draw' : `${playerName(winner, setup)} ${wins}`;
  if (stated) {
    return `${who}${you === 'none' ? ', as recorded' : ' by resignation'}.`;
  }
  const { black, white } = position;
  return `${who}, ${winner === 'white' ? `${white}–${black}` : `${black}–${white}`}.`;
}

/**
 * @param {Game} game
 * @param {Setup} setup
 */
export function gameLabel(game, setup) {
  const players = `${playerName('black', setup)} – ${playerName('white', setup)}`;
  const moves = counted(placed(game), 'move');
  const [name, start] = boardOf(game.position.transcript);
  const notes = [resultText(game.position, setup), showsRating(setup) && WHOSE_RATINGS];
  return [`${players}, ${start && `${name}, `}${moves}.`, ...notes].filter(Boolean).join(' ');
}

/** @param {Lead | undefined} lead */
export function leadText(lead) {
  if (!lead) {
    return '';
  }
  const side = lead.discs > 0 ? 'Black' : 'White';
  if (discs(lead.discs) === '0') {
    return lead.exact ? 'Draw' : 'About even';
  }
  return `${side} ${lead.exact ? 'wins by' : 'by about'} ${discs(lead.discs)}`;
}

/**
 * @param {Side} side
 * @param {string} move
 */
export function moveText(side, move) {
  return `${sideName(side)} ${move === 'pass' ? 'passed' : `played ${move}`}`;
}

/** @param {ReviewedMove} reviewed */
export function verdict(reviewed) {
  const { side, played, best, loss, changesOutcome } = reviewed;
  const what = moveText(side, played.move);
  if (played.move === 'pass') {
    return `${what}.`;
  }
  if (!isExact(reviewed)) {
    return discs(loss) === '0'
      ? `${what}, which looks best.`
      : `${what} and lost about ${discs(loss)}. ${best.move} looks best.`;
  }
  if (changesOutcome) {
    return `${what}, turning ${outcome(best.score)} into ${outcome(played.score)}. Best was ${best.move}.`;
  }
  return loss === 0
    ? `${what}, the best move.`
    : `${what} and lost ${loss}. Best was ${best.move}.`;
}

/** @param {number} margin */
const outcome = (margin) =>
  margin === 0 ? 'a draw' : `a ${margin > 0 ? 'win' : 'loss'} by ${discs(margin)}`;

/** @param {Error} error one of the engine's */
export function failureText({ name }) {
  return name === 'NetworkError'
    ? 'The engine could not be downloaded. Check your connection.'
    : 'The engine has stopped. Your game is kept.';
}
