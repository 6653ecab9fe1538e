// What the engine has found so far about a session's game, and what it should find next.
/** @import { Game, ReviewedMove } from '../othello.js' */
/** @import { Job } from './analysis.js' */
/** @import { Session } from './session.js' */
import { estimate, hints, reply, reviews, score } from './analysis.js';
import { isOrdinary } from './boards.js';

/** @typedef {{ discs: number, exact: boolean }} Lead Black's */

/** @param {ReviewedMove} move */
export const isExact = ({ played, best }) => played.kind === 'exact' && best.kind === 'exact';

/**
 * @param {Session} session
 * @returns {Job<unknown>[]} the most urgent first
 */
export function jobsFor(session) {
  const { position, line, game, at, review, puzzle } = session;
  const moves = review ? [game, ...(line === game ? [] : [line])].flatMap(reviewJobs) : [];
  const shown = review ? reviewJobs(line).slice(Math.max(0, at - 1), at + 1) : [];
  // A review scores every position but the last. A puzzle has no graph, and so needs no network.
  const points = review ? [line.position] : puzzle ? [] : line.positions;
  return [
    ...(session.engineToMove && !puzzle ? [reply(position, session.setup)] : []),
    ...ratingJobs(session),
    ...(session.hints && session.youToMove ? [hints(position)] : []),
    ...[...shown, ...moves].map(([quick]) => quick),
    ...points.filter(({ over }) => !over).map(score),
    // From the end, where solves are quick, and where the search for the deciding move begins.
    ...[...shown, ...moves.toReversed()].flatMap(([, ...exact]) => exact),
  ];
}

/** @param {Session} session one job once your ordinary game against the engine has ended */
function ratingJobs({ game, setup: { you, from = 0 }, unfinished, puzzle }) {
  const rated = (you === 'black' || you === 'white') && !puzzle && isOrdinary(game.position);
  return rated && !unfinished ? [estimate(game, you, from)] : [];
}

/** @param {Session} session */
export const yourRating = (session) =>
  ratingJobs(session)
    .map((job) => session.analysis.result(job))
    .at(0);

/** @param {Game} game */
const reviewJobs = ({ moves, positions }) =>
  moves.map((move, index) => reviews(positions[index], move));

/** @param {Session} session the moves of the position shown, best first */
export function shownHints({ analysis, position, hints: wanted, youToMove }) {
  return (wanted && youToMove && analysis.result(hints(position))) || [];
}

/**
 * The best review so far of each move; none unless the session is reviewing.
 *
 * @param {Session} session
 * @param {Game} [game]
 */
export function reviewedMoves(session, game = session.line) {
  return (session.review ? reviewJobs(game) : []).map((jobs) =>
    jobs.map((job) => session.analysis.result(job)).findLast(Boolean),
  );
}

/**
 * How far the review of the game has come. The deciding move is that of the library's review,
 * named as soon as it and all later moves are solved.
 *
 * @param {Session} session
 */
export function reviewSummary(session) {
  const moves = reviewedMoves(session, session.game);
  const last = moves.findLastIndex((move) => !move || !isExact(move) || move.changesOutcome);
  return {
    moves,
    deciding: moves[last]?.changesOutcome ? last : undefined,
    solving: reviewJobs(session.game).filter(([, job]) => job && !session.analysis.result(job))
      .length,
  };
}

/**
 * @param {Session} session
 * @returns {(Lead | undefined)[]} for each position of the line shown
 */
export function leads(session) {
  const reviewed = reviewedMoves(session);
  return session.line.positions.map((position, index) => {
    if (position.over) {
      return { discs: position.margin, exact: true };
    }
    const best = reviewed[index]?.best ?? session.analysis.result(score(position));
    const sign = position.side === 'black' ? 1 : -1;
    return best && { discs: sign * best.score, exact: best.kind === 'exact' };
  });
}
