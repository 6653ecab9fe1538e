/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { button, byId, find } from './dom.js';

/**
 * Sets up the dialog that reviews a pasted game. Pasting anywhere on the page opens it too.
 *
 * @param {Engine} engine
 * @param {Session} session
 */
export function offerImport(engine, session) {
  const dialog = find('#importer', HTMLDialogElement);
  const pasted = find('#pasted', HTMLTextAreaElement);

  /** @param {string} text */
  function ask(text) {
    pasted.value = text;
    byId('import-error').textContent = '';
    dialog.showModal();
  }

  button('import').onclick = () => ask('');
  button('import-cancel').onclick = () => dialog.close();
  document.addEventListener('paste', (event) => {
    if (!dialog.open) {
      event.preventDefault();
      ask(event.clipboardData?.getData('text') ?? '');
    }
  });
  dialog.onsubmit = (event) => {
    event.preventDefault();
    engine
      .game(pasted.value)
      .then((game) => {
        session.open(game, { review: true });
        dialog.close();
      })
      .catch((error) => (byId('import-error').textContent = error.message));
  };
}
