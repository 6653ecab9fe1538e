/** @import { Session } from './session.js' */
import { button, byId, create, find, setText } from './dom.js';
import { isExact, reviewSummary, reviewedMoves } from './findings.js';
import { placed, signed } from './messages.js';

/** A loss of this many discs is marked as a mistake, and twice as many as a blunder. */
const MISTAKE = 4;

/** The moves of the line shown. In a review each of the game's shows the position in which it was chosen. */
export class MoveList {
  #list = byId('moves');
  #session;

  /** @type {Element | null} */
  #current = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    button('back').onclick = () => session.show(session.at - 1);
    button('forward').onclick = () => session.show(session.at + 1);
  }

  render() {
    const { line, fork, position, at, review } = this.#session;
    const reviewed = reviewedMoves(this.#session);
    const { deciding } = reviewSummary(this.#session);
    const shownAt = (/** @type {number} */ index) => (review && index < fork ? index : index + 1);
    // Entries are reused, so that the one in focus keeps it.
    [...this.#list.children].slice(line.moves.length).forEach((item) => item.remove());
    line.moves.forEach((move, index) => {
      const item =
        this.#list.children[index] ??
        this.#list.appendChild(create('li', {}, create('button', { tabindex: '-1' })));
      const entry = find('button', HTMLButtonElement, item);
      const judged = reviewed[index];
      const loss = judged && (judged.loss >= MISTAKE || judged.changesOutcome) ? judged.loss : 0;
      const about = judged && isExact(judged) ? '' : '≈';
      setText(entry, move);
      entry.className = line.positions[index].side;
      entry.dataset.loss = loss ? about + signed(-Math.round(loss)) : '';
      entry.classList.toggle('blunder', loss >= 2 * MISTAKE || judged?.changesOutcome === true);
      entry.classList.toggle('deciding', index === deciding && index < fork);
      entry.classList.toggle('tried', index >= fork);
      entry.ariaCurrent = shownAt(index) === at ? 'step' : null;
      entry.onclick = () => this.#session.show(shownAt(index));
      item.setAttribute('data-number', move === 'pass' ? '' : String(placed(line, index + 1)));
    });
    setText(byId('opening'), position.opening);
    button('back').ariaDisabled = String(at === 0);
    button('forward').ariaDisabled = String(at === line.moves.length);
    this.#revealCurrent();
  }

  /** Scrolls the list alone: `scrollIntoView` would move the whole page on a phone. */
  #revealCurrent() {
    const current = this.#list.querySelector('[aria-current]');
    if (current !== this.#current && current?.parentElement) {
      this.#list.scrollTop = current.parentElement.offsetTop - this.#list.clientHeight / 2;
    }
    this.#current = current;
  }
}
