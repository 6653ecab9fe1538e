/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { BOARDS } from './boards.js';
import { button, byId, create, find } from './dom.js';
import { boardOf, newSeed } from './link.js';

/** @type {Record<string, string>} */
const RULES = {
  standard: 'Othello. More discs win.',
  anti: 'Anti-Othello. The same moves, and fewer discs win.',
  '6x6': 'A short game on a small board.',
  holes: 'A hole cannot be played, and ends a line.',
};

/**
 * Sets up the dialog that starts a game. It opens with the choices of the game on the page.
 *
 * @param {Engine} engine
 * @param {Session} session
 */
export function offerNewGame(engine, session) {
  const dialog = find('#new-game', HTMLDialogElement);
  const level = find('#level', HTMLSelectElement);
  const radio = (/** @type {string} */ selector) => find(selector, HTMLInputElement, dialog);
  const board = () => radio('[name=board]:checked').value;
  const you = () => /** @type {'black' | 'white' | 'both'} */ (radio('[name=you]:checked').value);

  function explain() {
    byId('rule').textContent = RULES[board()];
    level.disabled = you() === 'both';
  }

  for (const { level: number, band } of engine.levels) {
    level.append(create('option', { value: String(number) }, `Level ${number}, ${band}`));
  }
  button('new').onclick = () => {
    const { setup, link } = session;
    radio(`[value="${boardOf(link.game)[0]}"]`).checked = true;
    radio(`[value=${setup.you === 'none' ? 'black' : setup.you}]`).checked = true;
    level.value = String(setup.level);
    explain();
    dialog.showModal();
  };
  button('new-cancel').onclick = () => dialog.close();
  dialog.onchange = explain;
  dialog.onsubmit = () =>
    session.open({
      game: BOARDS.get(board()) ?? '',
      setup: { you: you(), level: Number(level.value), seed: newSeed() },
      hints: session.hints,
      review: false,
    });
}
