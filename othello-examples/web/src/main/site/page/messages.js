// The page's sentences and numbers.
/** @import { ReviewedMove, Side } from '../othello.js' */
/** @import { Session } from './session.js' */

/** A loss of this many discs is marked as a mistake, and twice as many as a blunder. */
export const MISTAKE = 4;

/** @param {Side} side */
export const sideName = (side) => (side === 'black' ? 'Black' : 'White');

/** @param {number} value rounded to a tenth, which is left out if it is 0 */
export const discs = (value) => String(Math.round(Math.abs(value) * 10) / 10);

/** @param {number} value */
export function signed(value) {
  return discs(value) === '0' ? '0' : (value > 0 ? '+' : '−') + discs(value);
}

/** @param {number | undefined} lead Black's */
export function leadText(lead) {
  if (lead === undefined) {
    return '';
  }
  return discs(lead) === '0' ? 'Even' : `${lead > 0 ? 'Black' : 'White'} +${discs(lead)}`;
}

/** @param {Session} session */
export function statusText(session) {
  const { position, settings, game, at } = session;
  if (position.over) {
    return resultText(session);
  }
  if (settings.review && session.reviewed[at]) {
    return verdict(session.reviewed[at]);
  }
  const last = at === 0 ? '' : `${moveText(game.positions[at - 1].side, game.moves[at - 1])}. `;
  if (session.engineToMove) {
    return `${last}Thinking…`;
  }
  if (session.youToMove && position.legalMoves[0] === 'pass') {
    return `${last}${sideName(position.side)} has no move.`;
  }
  const yours = settings.you === position.side && !settings.review;
  return last + (yours ? 'Your move.' : `${sideName(position.side)} to move.`);
}

/** @param {Session} session */
export function reviewText({ totalLoss, reviewed, game }) {
  return totalLoss
    ? `Discs lost: Black ${discs(totalLoss.black)}, White ${discs(totalLoss.white)}`
    : `Reviewing: ${reviewed.length} of ${game.moves.length} moves`;
}

/** @param {Session} session */
function resultText({ position: { black, white, margin }, settings }) {
  if (margin === 0) {
    return `A draw, ${black}–${white}.`;
  }
  const winner = margin > 0 ? 'black' : 'white';
  const who = winner === settings.you ? 'You win' : `${sideName(winner)} wins`;
  return `${who}, ${Math.max(black, white)}–${Math.min(black, white)}.`;
}

/** @param {ReviewedMove} reviewed */
function verdict({ side, played, best, loss }) {
  const what = moveText(side, played.move);
  if (played.move === 'pass') {
    return `${what}.`;
  }
  return discs(loss) === '0'
    ? `${what}, the best move.`
    : `${what} and lost ${discs(loss)}. Best was ${best.move}.`;
}

/**
 * @param {Side} side
 * @param {string} move
 */
function moveText(side, move) {
  return `${sideName(side)} ${move === 'pass' ? 'passed' : `played ${move}`}`;
}
