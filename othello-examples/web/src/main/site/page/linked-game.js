/** @import { Engine, Game, Puzzle } from '../othello.js' */
/** @import { Link, Setup } from './link.js' */
import { boardText, isOrdinary } from './boards.js';

/**
 * Reads a link's game, and checks it against the setup. A puzzle supplies the game if there is
 * none, and your side.
 *
 * @param {Engine} engine
 * @param {Link} link
 * @returns {Promise<{ game: Game, setup: Setup, puzzle?: Puzzle }>}
 */
export async function linkedGame(engine, { game: text, setup }) {
  const puzzle = setup.puzzle ? await engine.puzzle({ number: setup.puzzle }) : undefined;
  const game = await engine.game(text || (puzzle?.game ?? ''));
  if (setup.rating !== undefined && !isOrdinary(game.position)) {
    throw new Error('an opponent with a rating plays only ordinary 8×8');
  }
  if (!puzzle) {
    return { game, setup };
  }
  const [start] = game.positions;
  if (
    boardText(start) !== puzzle.game ||
    game.moves.some((move, index) => move !== puzzle.solution[index])
  ) {
    throw new Error(`the game is not that of puzzle ${puzzle.number}`);
  }
  return { game, setup: { ...setup, you: start.side, winner: undefined }, puzzle };
}
