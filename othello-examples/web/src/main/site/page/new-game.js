/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { BOARDS } from './boards.js';
import { button, byId, create, find } from './dom.js';
import { boardOf, newSeed } from './link.js';
import { WHOSE_RATINGS } from './messages.js';

/** @type {Record<string, string>} */
const RULES = {
  standard: 'Othello. More discs win.',
  anti: 'Anti-Othello. The same moves, and fewer discs win.',
  '6x6': 'A short game on a small board.',
  holes: 'A hole cannot be played, and ends a line.',
};

const RATING_STEP = 200;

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

  const ratings = find('#ratings', HTMLOptGroupElement);
  const isRated = () => level.selectedOptions[0].parentElement === ratings;

  function explain() {
    ratings.disabled = board() !== 'standard';
    if (ratings.disabled && isRated()) {
      level.value = String(session.setup.level);
    }
    byId('rule').textContent = `${RULES[board()]} ${isRated() ? WHOSE_RATINGS : ''}`;
    level.disabled = you() === 'both';
  }

  /** @param {number} [rating] a link's, which is offered beside the round ones */
  function listRatings(rating) {
    const { min, max } = engine.ratings;
    const all = new Set(rating === undefined ? [] : [rating]);
    for (let step = Math.ceil(min / RATING_STEP); step * RATING_STEP <= max; step++) {
      all.add(step * RATING_STEP);
    }
    ratings.replaceChildren(
      ...[...all]
        .sort((one, other) => one - other)
        .map((each) => create('option', { value: `rating ${each}` }, `Rated ${each}`)),
    );
  }

  function opponent() {
    return isRated()
      ? { level: session.setup.level, rating: Number(level.value.split(' ')[1]) }
      : { level: Number(level.value) };
  }

  for (const { level: number, band } of engine.levels) {
    byId('levels').append(create('option', { value: String(number) }, `Level ${number}, ${band}`));
  }
  button('new').onclick = () => {
    const { setup, link } = session;
    radio(`[value="${boardOf(link.game)[0]}"]`).checked = true;
    radio(`[value=${setup.you === 'none' || setup.puzzle ? 'black' : setup.you}]`).checked = true;
    listRatings(setup.rating);
    level.value = setup.rating === undefined ? String(setup.level) : `rating ${setup.rating}`;
    explain();
    dialog.showModal();
  };
  button('new-cancel').onclick = () => dialog.close();
  dialog.onchange = explain;
  dialog.onsubmit = () =>
    session.open({
      game: BOARDS.get(board()) ?? '',
      setup: { you: you(), ...opponent(), seed: newSeed() },
      hints: session.hints,
      review: false,
    });
}
