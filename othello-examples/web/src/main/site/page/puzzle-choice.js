/** @import { Engine } from '../othello.js' */
/** @import { Session } from './session.js' */
import { button, byId, create, find } from './dom.js';
import { newSeed } from './link.js';
import { NO_PUZZLES } from './messages.js';

const DIFFICULTIES = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

/**
 * Sets up the dialog that chooses a puzzle, and the button for the next one.
 *
 * @param {Engine} engine
 * @param {Session} session
 */
export function offerPuzzles(engine, session) {
  const dialog = find('#puzzles', HTMLDialogElement);
  const choice = find('#difficulty', HTMLSelectElement);

  /** It counts up, so that no puzzle comes again before all of its difficulty have. */
  let seed = newSeed();

  /** @param {number} [difficulty] none for the puzzle of the day */
  async function choose(difficulty) {
    const puzzle = await engine.puzzle(difficulty ? { difficulty, seed: seed++ } : {});
    return difficulty && puzzle.number === session.setup.puzzle
      ? engine.puzzle({ difficulty, seed: seed++ })
      : puzzle;
  }

  /** @param {{ number: number }} puzzle */
  function open({ number }) {
    const { level, rating } = session.setup;
    return session.open({
      game: '',
      setup: { you: 'black', level, rating, seed: newSeed(), puzzle: number },
      hints: false,
      review: false,
    });
  }

  for (const difficulty of DIFFICULTIES) {
    choice.append(create('option', { value: String(difficulty) }, `Difficulty ${difficulty}`));
  }
  button('puzzle').onclick = () => {
    byId('puzzle-error').textContent = '';
    dialog.showModal();
  };
  button('puzzle-cancel').onclick = () => dialog.close();
  button('next').onclick = () =>
    choose(Number(choice.value) || session.puzzle?.difficulty).then(open);
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const puzzle = await choose(Number(choice.value));
      if (dialog.open) {
        await open(puzzle);
        dialog.close();
      }
    } catch (error) {
      console.error(error);
      byId('puzzle-error').textContent = NO_PUZZLES;
    }
  };
}
