/** @import { Session } from './session.js' */
import { button, byId, create, find, setText } from './dom.js';
import { MISTAKE, signed } from './messages.js';

/** The game's moves. In a review each shows the position in which it was chosen. */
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
    const { game, position, at, atEnd, reviewed, settings } = this.#session;
    const offset = settings.review ? 0 : 1;
    // Entries are reused, so that the one in focus keeps it.
    [...this.#list.children].slice(game.moves.length).forEach((item) => item.remove());
    game.moves.forEach((move, index) => {
      const item =
        this.#list.children[index] ??
        this.#list.appendChild(create('li', {}, create('button', { tabindex: '-1' })));
      const entry = find('button', HTMLButtonElement, item);
      const loss = reviewed[index]?.loss ?? 0;
      entry.textContent = move;
      entry.className = game.positions[index].side;
      entry.dataset.loss = loss >= MISTAKE ? signed(-Math.round(loss)) : '';
      entry.classList.toggle('blunder', loss >= 2 * MISTAKE);
      entry.ariaCurrent = index + offset === at ? 'step' : null;
      entry.onclick = () => this.#session.show(index + offset);
    });
    setText(byId('opening'), position.opening);
    button('back').ariaDisabled = String(at === 0);
    button('forward').ariaDisabled = String(atEnd);
    this.#revealCurrent();
  }

  /** Scrolls the list alone: `scrollIntoView` would move the whole page on a phone. */
  #revealCurrent() {
    const current = this.#list.querySelector('[aria-current]');
    if (current !== this.#current && current instanceof HTMLElement) {
      this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
    }
    this.#current = current;
  }
}
