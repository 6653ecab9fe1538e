package io.github.othello4j.usage;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.function.Function;

/** A game of your own that asks the engine for White's moves. */
final class GameLoop {
  private GameLoop() {}

  static Game play(Function<Position, Move> person) {
    // @start region=game-loop
    Engine engine = Engine.create();
    Limits limits = Limits.depth(4).withSolveFrom(10);
    Game game = Game.initial();
    while (!game.position().isOver()) {
      Position position = game.position();
      Move move =
          position.sideToMove() == Side.BLACK
              ? person.apply(position) // one of position.legalMoves()
              : engine.search(position, limits).bestMove();
      game = game.play(move);
    }
    // @end
    return game;
  }

  /** A grid is by row and then column, with 0 for no disc, 1 for Black and 2 for White. */
  static Position fromGrid(int[][] grid, Side sideToMove) {
    // @start region=own-board
    Side[] discs = {null, Side.BLACK, Side.WHITE}; // for the grid's 0, 1 and 2
    Position position =
        Position.of((column, row) -> discs[grid[row][column]], sideToMove, BoardShape.STANDARD);
    // @end
    return position;
  }
}
