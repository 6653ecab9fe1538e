package io.github.othello4j.usage;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.play.Level;
import java.util.List;

/** Other boards, and anti-Othello. */
final class Variants {
  private Variants() {}

  static List<Move> firstMoves(long seed) {
    // @start region=variants
    Position anti = Position.initial(BoardShape.STANDARD.withAnti(true));
    Position small = Position.initial(BoardShape.of(6, 6));
    BoardShape holes = BoardShape.of(~(Square.C3.bit() | Square.F6.bit()));
    Position offCentre = Position.initial(holes, Square.E2); // the block's top left square

    Engine engine = Engine.create(); // one engine plays them all
    Move move = Level.of(12).choose(engine, anti, seed);
    // @end
    return List.of(move, Level.of(1).choose(engine, small, seed), offCentre.legalMoves().get(0));
  }
}
