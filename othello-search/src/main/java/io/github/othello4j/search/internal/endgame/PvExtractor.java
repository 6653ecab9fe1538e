package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.table.TableEntry;
import java.util.ArrayList;
import java.util.List;

/** Recovers the line of a solved position, mostly from what the proof left in the table. */
final class PvExtractor {
  private PvExtractor() {}

  /** Moves that keep a known margin to the end of the game, or until a limit is reached. */
  static List<Move> from(Position start, int margin, DeepEndgameSearch search) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    try {
      for (int kept = margin; !position.isOver(); kept = -kept) {
        Move move = position.mustPass() ? Move.PASS : moveWithMargin(position, kept, search);
        moves.add(move);
        position = position.play(move);
      }
    } catch (SearchAborted aborted) {
      return moves;
    }
    return moves;
  }

  /** The table's best moves, as far as it has them. It takes no search. */
  static List<Move> tableMoves(Position start, DeepEndgameSearch search) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    while (true) {
      int square = search.tableMove(position.mover(), position.opponent());
      if (square == TableEntry.NO_SQUARE && !position.mustPass()) {
        return moves;
      }
      Move move = position.mustPass() ? Move.PASS : Move.of(Square.ofIndex(square));
      moves.add(move);
      position = position.play(move);
    }
  }

  private static Move moveWithMargin(Position position, int margin, DeepEndgameSearch search) {
    int tableMove = search.tableMove(position.mover(), position.opponent());
    long untried = position.legalSquares();
    int square =
        tableMove == TableEntry.NO_SQUARE ? Long.numberOfTrailingZeros(untried) : tableMove;
    while (true) {
      Move move = Move.of(Square.ofIndex(square));
      Position next = position.play(move);
      untried ^= 1L << square;
      if (untried == 0
          || search.scout(
                  next.mover(), next.opponent(), next.sideToMove(), -margin, Selectivity.EXACT)
              <= -margin) {
        return move;
      }
      square = Long.numberOfTrailingZeros(untried);
    }
  }
}
