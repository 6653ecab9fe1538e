import { STANDARD_START } from './boards.js';

const DIRECTIONS = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => [right, down]));

/**
 * The cells at the end of a transcript, to show a link's game until the library has arrived, or if
 * it never does. It stops at a move that it cannot make; the library judges the link.
 *
 * @param {string} transcript
 */
export function sketch(transcript) {
  const text = /^[-XO#]{64} [XO]/.test(transcript) ? transcript : STANDARD_START + transcript;
  const cells = [...text.slice(0, 64)];
  let mover = text[65];
  for (const [column, row] of text.slice(66).match(/[a-h][1-8]/g) ?? []) {
    const [x, y] = ['abcdefgh'.indexOf(column), Number(row) - 1];
    mover = flips(cells, x, y, mover).length > 0 ? mover : other(mover); // Passes are left out.
    const flipped = flips(cells, x, y, mover);
    if (flipped.length === 0) {
      break;
    }
    [x + 8 * y, ...flipped].forEach((index) => (cells[index] = mover));
    mover = other(mover);
  }
  return cells.join('');
}

/** @param {string} disc */
const other = (disc) => (disc === 'X' ? 'O' : 'X');

/**
 * @param {string[]} cells
 * @param {number} column
 * @param {number} row
 * @param {string} mover
 */
function flips(cells, column, row, mover) {
  return DIRECTIONS.flatMap(([right, down]) => {
    const line = [];
    let [x, y] = [column + right, row + down];
    const here = () => (x >= 0 && x < 8 ? cells[x + 8 * y] : undefined);
    for (; here() === other(mover) && (right || down); x += right, y += down) {
      line.push(x + 8 * y);
    }
    return here() === mover ? line : [];
  });
}
