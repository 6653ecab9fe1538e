/** @import { Session } from './session.js' */
import { byId, create } from './dom.js';
import { signed } from './messages.js';

/** @type {Record<string, [number, number] | undefined>} Columns and rows. */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const CONTENTS = { X: 'black', O: 'white', '-': 'empty' };

/** The 64 squares, as a grid with one tab stop within which the arrow keys move. */
export class Board {
  #cells = Array.from({ length: 64 }, (_, index) =>
    create(
      'button',
      { role: 'gridcell', id: 'abcdefgh'[index % 8] + (1 + (index >> 3)), tabindex: '-1' },
      create('span', { class: 'disc' }),
      create('span', { class: 'mark' }),
    ),
  );

  constructor() {
    for (let row = 0; row < 8; row++) {
      byId('board').append(
        create('div', { role: 'row' }, ...this.#cells.slice(8 * row, 8 * row + 8)),
      );
    }
    this.#cells.forEach((cell, index) => {
      cell.dataset.column = cell.id[0];
      cell.dataset.row = cell.id[1];
      cell.onfocus = () => this.#setTabStop(cell);
      cell.onkeydown = (event) => {
        const step = STEPS[event.key];
        if (step && !event.altKey) {
          event.preventDefault();
          this.#cells[((index + step[0]) & 7) + ((index + 8 * step[1]) & 56)].focus();
        }
      };
    });
    this.#setTabStop(byId('d3'));
    document.body.addEventListener('keydown', (event) => {
      if (event.target === document.body && STEPS[event.key] && !event.altKey) {
        event.preventDefault();
        this.#cells.find((cell) => cell.tabIndex === 0)?.focus();
      }
    });
  }

  /** @param {(square: string) => void} listener */
  onPlay(listener) {
    for (const cell of this.#cells) {
      cell.onclick = () => listener(cell.id);
    }
  }

  /** @param {Session} session */
  render({ position, game, at, hints, reviewed, youToMove }) {
    // A review shows the move that was played from here, beside the best.
    const review = reviewed.at(at);
    const scored = [...(review ? [review.best, review.played] : []), ...hints];
    this.#cells.forEach((cell, index) => {
      const content = CONTENTS[position.cells[index]];
      const legal = youToMove && position.legalMoves.includes(cell.id);
      const score = scored.find(({ move }) => move === cell.id)?.score;
      const label = score === undefined ? '' : shortScore(score);
      const [disc, mark] = cell.children;
      if (!disc.classList.contains(content)) {
        const flipped = content !== 'empty' && disc.matches('.black, .white');
        disc.className = `disc ${content} ${flipped ? 'flipped' : 'placed'}`;
      }
      mark.textContent = label;
      cell.classList.toggle('legal', legal);
      cell.classList.toggle('last', game.moves[at - 1] === cell.id);
      cell.classList.toggle('best', score !== undefined && score === scored[0].score);
      cell.classList.toggle('played', review?.played.move === cell.id);
      cell.ariaLabel = `${cell.id} ${legal ? 'legal move' : content} ${label}`.trim();
    });
  }

  /** @param {HTMLElement} stop */
  #setTabStop(stop) {
    for (const cell of this.#cells) {
      cell.tabIndex = cell === stop ? 0 : -1;
    }
  }
}

/** @param {number} score cut to what fits in a square */
function shortScore(score) {
  return signed(Math.abs(score) < 10 ? score : Math.round(score));
}
