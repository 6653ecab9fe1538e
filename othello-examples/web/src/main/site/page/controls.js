/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { button, byId, find, setText } from './dom.js';
import { newSeed } from './link.js';
import { sideName, statusText } from './messages.js';

const SIDES = /** @type {const} */ (['black', 'white']);

/** The players, the status line, the buttons with their keys, and the settings. */
export class Controls {
  #level = find('#level', HTMLInputElement);
  #engine;
  #session;

  /**
   * @param {Engine} engine
   * @param {Session} session
   */
  constructor(engine, session) {
    this.#engine = engine;
    this.#session = session;
    button('new').onclick = async () =>
      session.open(await engine.game(''), { seed: newSeed(), review: false });
    button('undo').onclick = () => session.undo();
    button('pass').onclick = () => {
      find('#board [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
      session.play('pass');
    };
    button('hints').onclick = () => session.configure({ hints: !session.settings.hints });
    button('review').onclick = () => session.configure({ review: !session.settings.review });
    button('share').onclick = () => this.#share();
    this.#level.max = String(engine.levels.length);
    this.#level.oninput = () => session.configure({ level: this.#level.valueAsNumber });
    for (const you of /** @type {const} */ ([...SIDES, 'both'])) {
      this.#radio(you).onchange = () => session.configure({ you });
    }
    addEventListener('keydown', pressShortcut);
    document.querySelectorAll('[disabled]').forEach((part) => part.removeAttribute('disabled'));
  }

  render() {
    const { position, settings, error, youToMove, undoTarget } = this.#session;
    for (const side of SIDES) {
      const player = byId(`player-${side}`);
      const name = settings.you === side ? 'You' : `Level ${settings.level}`;
      const noEngine = settings.review || settings.you === 'both';
      setText(find('.name', HTMLElement, player), noEngine ? sideName(side) : name);
      setText(find('b', HTMLElement, player), String(position[side]));
      player.classList.toggle('to-move', !position.over && position.side === side);
    }
    setText(byId('status'), error || statusText(this.#session));
    byId('status').classList.toggle('error', error !== '');
    this.#offerPass(youToMove && position.legalMoves[0] === 'pass');
    button('undo').ariaDisabled = String(undoTarget < 0);
    button('hints').ariaPressed = String(settings.hints);
    button('review').ariaPressed = String(settings.review);
    this.#level.valueAsNumber = settings.level;
    const { level, band } = this.#engine.levels[settings.level - 1];
    setText(byId('level-name'), `${level} · ${band}`);
    this.#radio(settings.you).checked = true;
  }

  /** @param {boolean} forced */
  #offerPass(forced) {
    const appears = forced && button('pass').hidden;
    button('pass').hidden = !forced;
    if (appears && byId('board').contains(document.activeElement)) {
      button('pass').focus({ preventScroll: true });
    }
  }

  /** @param {string} you */
  #radio(you) {
    return find(`#you [value=${you}]`, HTMLInputElement);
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
