// The puzzles of puzzles.txt, which `othello puzzles` printed. Links name them by their place in it.
/** @import { Puzzle, PuzzleOptions } from '../othello.js' */
import { download } from './download.js';

const LINE = /^(.{66}); ..:\+(\d+);.*% solution (.*); difficulty (\d+)$/gm;
const DAY = 86_400_000;

/** A prime, so that the days go through every puzzle, and two in a row are from different games. */
const STRIDE = 1009;

/** A puzzle counts as being of a difficulty within this many points, or if none is nearer. */
const NEAR = 100;

/** @returns {Promise<Puzzle[]>} */
export async function downloadPuzzles() {
  const text = new TextDecoder().decode(await download('puzzles.txt'));
  const puzzles = [...text.matchAll(LINE)].map(([, game, score, solution, difficulty], index) => ({
    number: index + 1,
    game,
    solution: solution.split(' '),
    score: Number(score),
    difficulty: Number(difficulty),
  }));
  if (puzzles.length === 0) {
    throw new DOMException('puzzles.txt holds no puzzle', 'NetworkError');
  }
  return puzzles;
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Omit<PuzzleOptions, 'seed'> & { seed: number }} options
 */
export function choosePuzzle(puzzles, { date, number, difficulty, seed }) {
  if ([date, number, difficulty].filter((option) => option !== undefined).length > 1) {
    throw new TypeError('give only one of date, number and difficulty');
  }
  if (number !== undefined) {
    return puzzles[inRange('the puzzle', number, 1, puzzles.length) - 1];
  }
  if (difficulty === undefined) {
    return cyclic(puzzles, dayNumber(date ?? today()));
  }
  const all = puzzles.map((puzzle) => puzzle.difficulty);
  inRange('difficulty', difficulty, Math.min(...all), Math.max(...all));
  const distances = all.map((each) => Math.abs(each - difficulty));
  const reach = Math.max(NEAR, Math.min(...distances));
  return cyclic(
    puzzles.filter((_, index) => distances[index] <= reach),
    seed,
  );
}

/**
 * @param {Puzzle[]} puzzles
 * @param {number} turn any whole number
 */
const cyclic = (puzzles, turn) =>
  /** @type {Puzzle} */ (puzzles.at(((turn % puzzles.length) * STRIDE) % puzzles.length));

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function inRange(name, value, min, max) {
  if (value < min || value > max) {
    throw new RangeError(`${name} must be from ${min} to ${max}, not ${value}`);
  }
  return value;
}

/** The date where the user is. */
function today() {
  const now = new Date();
  return isoDate(now.getTime() - 60_000 * now.getTimezoneOffset());
}

/** @param {string} date */
function dayNumber(date) {
  const time = Date.parse(date);
  if (Number.isNaN(time) || isoDate(time) !== date) {
    throw new TypeError(`expected a date such as "2027-01-31", not ${date}`);
  }
  return time / DAY;
}

/** @param {number} time */
const isoDate = (time) => new Date(time).toISOString().slice(0, 10);
