// The boards on which a new game can start, and what a position's cells say.
/** @import { Position } from '../othello.js' */

/** @param {string} rows with spaces between */
const cells = (rows) => rows.replaceAll(' ', '');

const STANDARD = cells('-------- -------- -------- ---OX--- ---XO--- -------- -------- --------');
const SMALL = cells('------## ------## --OX--## --XO--## ------## ------## ######## ########');
const HOLES = cells('-------- --#----- ------#- ---OX--- ---XO--- -#------ -----#-- --------');

export const STANDARD_START = `${STANDARD} X;`;

/** @type {Map<string, string>} How the transcripts begin, by the board's name in a link. */
export const BOARDS = new Map([
  ['anti', `${STANDARD} X anti;`],
  ['6x6', `${SMALL} X;`],
  ['holes', `${HOLES} X;`],
  ['standard', ''],
]);

/** @param {Position} position as a text of its own, whichever moves led there */
export const boardText = ({ cells, side, anti }) =>
  `${cells} ${side === 'black' ? 'X' : 'O'}${anti ? ' anti' : ''}`;

/** @param {Position} position whether it is of ordinary Othello, the only game with ratings */
export const isOrdinary = ({ cells, anti }) => !anti && !cells.includes('#');

/** @param {Position} position */
export const empties = ({ cells }) => cells.split('-').length - 1;

/**
 * Whether two positions have the same squares and goal.
 *
 * @param {Position} one
 * @param {Position} other
 */
export const sameBoard = (one, other) =>
  one.anti === other.anti && one.cells.replace(/[XO]/g, '-') === other.cells.replace(/[XO]/g, '-');

/** @param {number} index 0 for a1 to 63 for h8 */
export const squareName = (index) => 'abcdefgh'[index % 8] + (1 + (index >> 3));
