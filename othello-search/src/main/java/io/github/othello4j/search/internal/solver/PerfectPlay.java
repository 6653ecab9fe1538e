package io.github.othello4j.search.internal.solver;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.table.Entry;
import java.util.ArrayList;
import java.util.List;

/** Recovers the line of a solved position, mostly from what the proof left in the table. */
final class PerfectPlay {
  private PerfectPlay() {}

  /** Moves that keep a known margin to the end of the game, or until the budget is spent. */
  static List<Move> from(Position start, int margin, Endgame search) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    try {
      for (int kept = margin; !position.isOver(); kept = -kept) {
        Move move = position.mustPass() ? Move.PASS : keeping(position, kept, search);
        moves.add(move);
        position = position.play(move);
      }
    } catch (Stopped stopped) {
      return moves;
    }
    return moves;
  }

  private static Move keeping(Position position, int margin, Endgame search) {
    int hint = search.hint(position.mover(), position.opponent());
    long untried = position.legalSquares();
    int square = hint == Entry.NO_SQUARE ? Long.numberOfTrailingZeros(untried) : hint;
    while (true) {
      Move move = Move.of(Square.ofIndex(square));
      Position next = position.play(move);
      untried ^= 1L << square;
      if (untried == 0
          || search.scout(next.mover(), next.opponent(), -margin, Pass.EXACT) <= -margin) {
        return move;
      }
      square = Long.numberOfTrailingZeros(untried);
    }
  }
}
