/** @import { Engine, GameRecord } from '../othello.js' */
/** @import { Session } from './session.js' */
import { isOrdinary } from './boards.js';
import { button, byId, create, find } from './dom.js';
import { newSeed, readLink } from './link.js';
import { leader } from './messages.js';

/** One of this page's links, wherever the page was served. */
const LINK = /^[^\s#]*(#(?:\S*&)?(?:game|puzzle)=\S*)$/;

/**
 * Sets up the dialog that reviews a pasted game. Pasting anywhere on the page opens it too.
 *
 * @param {Engine} engine
 * @param {Session} session
 */
export function offerImport(engine, session) {
  const dialog = find('#importer', HTMLDialogElement);
  const pasted = find('#pasted', HTMLTextAreaElement);
  const which = find('#which', HTMLSelectElement);

  function forgetText() {
    byId('import-error').textContent = '';
    byId('several').hidden = true;
  }

  /** @param {string} text */
  function ask(text) {
    pasted.value = text;
    forgetText();
    dialog.showModal();
  }

  async function submit() {
    const hash = LINK.exec(pasted.value.trim())?.[1];
    if (hash) {
      const link = readLink(hash, engine);
      await session.open({ ...link, review: !link.setup.puzzle });
    } else {
      const records = await engine.records(pasted.value);
      if (records.length > 1 && byId('several').hidden) {
        which.replaceChildren(...records.map(option));
        byId('several').hidden = false;
        which.focus();
        return;
      }
      await review(records[records.length > 1 ? which.selectedIndex : 0]);
    }
    dialog.close();
  }

  /** @param {GameRecord} [record] */
  async function review({ transcript, black, white, winner } = { transcript: '' }) {
    if (transcript === '') {
      throw new Error('There are no moves to review.');
    }
    const { position } = await engine.game(transcript);
    const stated = position.over && winner === leader(position) ? undefined : winner;
    const { level } = session.setup;
    const rating = isOrdinary(position) ? session.setup.rating : undefined;
    await session.open({
      game: transcript,
      setup: { you: 'none', level, rating, seed: newSeed(), black, white, winner: stated },
      hints: session.hints,
      review: true,
    });
  }

  button('import').onclick = () => ask('');
  button('import-cancel').onclick = () => dialog.close();
  pasted.oninput = forgetText;
  document.addEventListener('paste', (event) => {
    if (!document.querySelector('dialog[open]')) {
      event.preventDefault();
      ask(event.clipboardData?.getData('text') ?? '');
    }
  });
  dialog.onsubmit = (event) => {
    event.preventDefault();
    submit().catch((error) => (byId('import-error').textContent = error.message));
  };
}

/**
 * @param {GameRecord} record
 * @param {number} index
 */
function option({ black, white, transcript }, index) {
  const name = black || white ? `${black ?? 'Black'} – ${white ?? 'White'}` : transcript;
  return create('option', {}, `${index + 1}. ${name.slice(0, 60)}`);
}
