/** @import { Session } from './session.js' */
import { squareName } from './boards.js';
import { byId, create, find, setText } from './dom.js';
import { reviewedMoves, shownHints } from './findings.js';
import { signed } from './messages.js';

/** @type {Record<string, [number, number] | undefined>} Columns and rows. */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const CONTENTS = { X: 'black', O: 'white', '-': 'empty', '#': 'hole' };

/** The squares and the count of discs. It is a grid with one tab stop within which the arrow keys move. */
export class Board {
  #cells = Array.from({ length: 64 }, (_, index) =>
    create(
      'button',
      { role: 'gridcell', id: squareName(index), tabindex: '-1' },
      create('span', { class: 'disc' }),
      create('span', { class: 'mark' }),
    ),
  );

  /** How many columns and rows are shown: the least square that holds the board. */
  #size = 8;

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
          const wrap = (/** @type {number} */ line) => (line + this.#size) % this.#size;
          this.#cells[wrap((index % 8) + step[0]) + 8 * wrap((index >> 3) + step[1])].focus();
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

  /** @param {string} cells shown without any marks */
  draw(cells) {
    const reach = (/** @type {number} */ index) => 1 + Math.max(index % 8, index >> 3);
    this.#size = Math.max(...[...cells].map((cell, index) => (cell === '#' ? 1 : reach(index))));
    byId('board').dataset.size = String(this.#size);
    byId('board').style.setProperty('--size', String(this.#size));
    this.#cells.forEach((cell, index) => {
      const content = CONTENTS[cells[index]];
      const [disc] = cell.children;
      if (!disc.classList.contains(content)) {
        const flipped = content !== 'empty' && disc.matches('.black, .white');
        disc.className = `disc ${content} ${flipped ? 'flipped' : 'placed'}`;
      }
      cell.hidden = reach(index) > this.#size;
      if (cell.hidden && cell.tabIndex === 0) {
        this.#setTabStop(this.#cells[0]);
      }
    });
    for (const disc of 'XO') {
      const count = find(`#player-${CONTENTS[disc]} b`, HTMLElement);
      setText(count, String(cells.split(disc).length - 1));
    }
  }

  /** @param {Session} session */
  render(session) {
    const { position, line, at, youToMove, atGameEnd } = session;
    this.draw(position.cells);
    byId('board').classList.toggle('away', !atGameEnd);
    // A review shows the move that was played from here, beside the best.
    const review = reviewedMoves(session)[at];
    const scored = [...(review ? [review.best, review.played] : []), ...shownHints(session)];
    this.#cells.forEach((cell, index) => {
      const content = CONTENTS[position.cells[index]];
      const legal = youToMove && position.legalMoves.includes(cell.id);
      const score = scored.find(({ move }) => move === cell.id)?.score;
      const label = score === undefined ? '' : shortScore(score);
      const [, mark] = cell.children;
      mark.textContent = label;
      cell.classList.toggle('legal', legal);
      cell.classList.toggle('last', line.moves[at - 1] === cell.id);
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
