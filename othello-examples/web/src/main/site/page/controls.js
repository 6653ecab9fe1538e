/** @import { Session } from './session.js' */
import { button, byId, create, find, setText } from './dom.js';
import { playerName } from './messages.js';

/** The players, the buttons with their keys, and the earlier games. */
export class Controls {
  #session;
  #earlierLinks = '';

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    button('undo').onclick = () => session.undo();
    button('hints').onclick = () => session.toggle('hints');
    button('review').onclick = () => session.toggle('review');
    button('play-on').onclick = () => session.playOn();
    button('resign').onclick = () => session.resign();
    button('share').onclick = () => this.#share();
    addEventListener('keydown', pressShortcut);
    document.querySelectorAll('[disabled]').forEach((part) => part.removeAttribute('disabled'));
  }

  render() {
    const { position, setup, canUndo, hints, review, inPlay, game, puzzle } = this.#session;
    for (const side of /** @type {const} */ (['black', 'white'])) {
      const player = byId(`player-${side}`);
      setText(find('.name', HTMLElement, player), playerName(side, setup));
      player.classList.toggle('to-move', !position.over && position.side === side);
    }
    button('undo').ariaDisabled = String(!canUndo);
    button('hints').ariaPressed = String(hints);
    button('review').ariaPressed = String(review);
    button('play-on').hidden = inPlay || position.over;
    button('resign').hidden = !inPlay || game.moves.length === 0 || puzzle !== undefined;
    byId('evaluation').hidden = puzzle !== undefined && !review;
    this.#listEarlierGames();
  }

  #listEarlierGames() {
    const games = this.#session.earlierGames;
    const links = games.map(({ link }) => link).join();
    if (links !== this.#earlierLinks) {
      this.#earlierLinks = links;
      byId('earlier').hidden = games.length === 0;
      find('#earlier ul', HTMLElement).replaceChildren(
        ...games.map(({ link, label }) => create('li', {}, create('a', { href: link }, label))),
      );
    }
  }

  async #share() {
    try {
      await navigator.clipboard.writeText(location.href);
    } catch {
      this.#session.fail('The clipboard is closed to this page. Its address is the link.');
      return;
    }
    button('share').textContent = 'Copied';
    setTimeout(() => (button('share').textContent = 'Copy link'), 1500);
  }
}

/** @param {KeyboardEvent} event */
function pressShortcut({ key, ctrlKey, metaKey, altKey }) {
  if (!ctrlKey && !metaKey && !altKey && !document.querySelector('dialog[open]')) {
    const buttons = [...document.querySelectorAll('button')];
    buttons.find(({ ariaKeyShortcuts }) => ariaKeyShortcuts === key.toLowerCase())?.click();
  }
}
