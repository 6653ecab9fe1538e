/** @import { Session } from './session.js' */
import { EXACT_FROM } from './analysis.js';
import { button, byId, find, setText } from './dom.js';
import { isExact, reviewSummary, reviewedMoves, shownHints, yourRating } from './findings.js';
import {
  WHOSE_RATINGS,
  counted,
  discs,
  failureText,
  moveText,
  placed,
  ratingText,
  resultText,
  showsRating,
  sideName,
  verdict,
} from './messages.js';

/** What the page says about the position shown and the review, and the buttons that answer it. */
export class Status {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    button('retry').onclick = () => session.retry();
    button('resume').onclick = button('again').onclick = () => session.showGame();
    button('restore').onclick = () => (location.hash = session.replaced?.link ?? location.hash);
    button('deciding').onclick = () => session.showGame(reviewSummary(session).deciding);
    button('pass').onclick = () => {
      find('#board [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
      session.play('pass');
    };
  }

  render() {
    const session = this.#session;
    const { failure, loading } = session.analysis;
    const error = session.error || (failure ? failureText(failure) : '');
    setText(byId('status'), error || puzzleText(session) || statusText(session));
    byId('status').classList.toggle('error', error !== '');
    byId('status').parentElement?.classList.toggle('reviewing', session.review);
    const deciding = decidingText(session);
    setText(byId('context'), contextText(session, deciding));
    setText(byId('legend'), legendText(session));
    setText(
      byId('losses'),
      session.review ? `${reviewText(session)} ${ratingText(yourRating(session))}`.trim() : '',
    );
    setText(button('deciding'), deciding);

    const progress = find('#progress', HTMLProgressElement);
    progress.hidden = !loading?.total;
    progress.value = loading?.total ? loading.loaded / loading.total : 0;

    // Only the first that applies is offered.
    const offers = {
      retry: failure || session.canRetry,
      again: session.refutation,
      resume: session.variation || (session.unfinished && !session.review && !session.atGameEnd),
      next: session.solved && session.atGameEnd,
      restore: session.atGameEnd && session.replaced,
    };
    const [offer] = Object.entries(offers).find(([, applies]) => applies) ?? [];
    for (const id of Object.keys(offers)) {
      button(id).hidden = id !== offer;
    }
    const forced = session.youToMove && session.position.legalMoves[0] === 'pass';
    this.#offerPass(forced && offer !== 'next');
  }

  /** @param {boolean} forced */
  #offerPass(forced) {
    const appears = forced && button('pass').hidden;
    button('pass').hidden = !forced;
    if (appears && byId('board').contains(document.activeElement)) {
      button('pass').focus({ preventScroll: true });
    }
  }
}

/**
 * @param {Session} session
 * @returns {string} empty where the words of a game serve
 */
function puzzleText({ puzzle, refutation, solved, inPlay, atGameEnd, at, fork, game, position }) {
  const { side } = game.positions[0];
  const other = side === 'black' ? 'white' : 'black';
  if (refutation && at > fork && at <= fork + 2) {
    const [move, answer] = refutation.line;
    const reply = answer === 'pass' ? 'passes' : `answers ${answer}`;
    const how = at > fork + 1 ? ` ${sideName(other)} ${reply}.` : '';
    return `${move} loses by ${discs(refutation.score)}.${how}`;
  }
  if (puzzle && solved && atGameEnd) {
    return `Solved! ${sideName(side)} wins by ${puzzle.score}.`;
  }
  if (!puzzle || !inPlay || position.legalMoves[0] === 'pass') {
    return '';
  }
  if (at === 0) {
    return `${sideName(side)} to play and win.`;
  }
  return position.side === side
    ? `${moveText(other, game.moves[at - 1])}. Keep the win.`
    : 'That is right.';
}

/** @param {Session} session */
function statusText(session) {
  const { position, setup, line, at, variation } = session;
  // A variation's result is nobody's but the colours'.
  const players = variation ? { ...setup, ...NOBODY } : setup;
  const result = at === line.moves.length ? resultText(position, players) : '';
  if (result) {
    return result;
  }
  const reviewed = reviewedMoves(session)[variation && at > session.fork ? at - 1 : at];
  if (reviewed) {
    return verdict(reviewed);
  }
  const last = at === 0 ? '' : `${moveText(line.positions[at - 1].side, line.moves[at - 1])}. `;
  if (session.engineToMove) {
    return `${last}Thinking…`;
  }
  if (position.legalMoves[0] === 'pass') {
    return `${last}${sideName(position.side)} has no move.`;
  }
  const yours = session.inPlay && setup.you === position.side;
  return last + (yours ? 'Your move.' : `${sideName(position.side)} to move.`);
}

const NOBODY = /** @type {const} */ ({ you: 'none', black: '', white: '', winner: undefined });

/**
 * @param {Session} session
 * @param {string} deciding
 */
function contextText(session, deciding) {
  const { analysis, variation, fork, game, at, atGameEnd, position, puzzle, setup } = session;
  if (session.refutation) {
    return 'The list of moves has the rest.';
  }
  const goal = position.anti ? 'Fewer discs win. ' : '';
  if (variation) {
    return `${goal}A variation from move ${placed(game, fork) + 1}.`;
  }
  const earlier = `Earlier position: after move ${placed(game, at)} of ${placed(game)}.`;
  const loading = analysis.loading && `Loading: ${(analysis.loading.loaded / 1e6).toFixed(1)} MB`;
  const about = puzzle
    ? `Puzzle ${puzzle.number}. Difficulty ${puzzle.difficulty}, a French federation rating.`
    : deciding || ratingText(yourRating(session));
  const said = atGameEnd ? (loading ?? about) : earlier;
  const credit = showsRating(setup) && !said.includes('federation') ? WHOSE_RATINGS : '';
  return `${goal}${said} ${credit}`.trim();
}

/** @param {Session} session whose legend stays between moves, so that nothing below it jumps */
function legendText(session) {
  if (!session.hints && !session.review) {
    return '';
  }
  const reviewed = reviewedMoves(session)[session.at];
  const scored = [...shownHints(session), ...(reviewed ? [reviewed.played, reviewed.best] : [])];
  const exact = scored.length > 0 && scored.every(({ kind }) => kind === 'exact');
  const basis = exact ? 'with perfect play' : 'as estimated';
  return `A square’s number is the final lead in discs of the side that plays there, ${basis}.`;
}

/** @param {Session} session */
function reviewText(session) {
  const { moves, solving, deciding } = reviewSummary(session);
  const done = moves.filter((move) => move !== undefined);
  if (done.length < moves.length) {
    return `Reviewing: ${done.length} of ${counted(moves.length, 'move')}`;
  }
  const [black, white] = ['black', 'white'].map((side) => {
    const own = done.filter((move) => move.side === side);
    const total = own.reduce((sum, { loss }) => sum + loss, 0);
    return own.every(isExact) ? total : `about ${discs(Math.round(total))}`;
  });
  const losses = `Discs lost: Black ${black}, White ${white}.`;
  if (solving > 0) {
    return `${losses} Solving the ending: ${counted(solving, 'move')} to go.`;
  }
  return deciding === undefined && done.some(isExact)
    ? `${losses} No move changed the outcome from ${EXACT_FROM} empty squares on.`
    : losses;
}

/** @param {Session} session */
function decidingText(session) {
  const { game } = session;
  const { deciding } = reviewSummary(session);
  if (deciding === undefined) {
    return '';
  }
  const side = sideName(game.positions[deciding].side);
  const what = game.position.over ? 'decided the game' : 'last changed the outcome';
  return `${side}’s ${game.moves[deciding]} at move ${placed(game, deciding) + 1} ${what}.`;
}
