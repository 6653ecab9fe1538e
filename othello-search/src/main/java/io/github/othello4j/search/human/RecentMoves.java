package io.github.othello4j.search.human;

import static io.github.othello4j.core.Bitboards.adjacent;

import io.github.othello4j.core.Position;
import java.util.List;

/**
 * The two moves before a position. People look first near the last move, and at what it changed.
 *
 * @param own the mover's own last move
 * @param last the opponent's, after it
 */
record RecentMoves(Placement own, Placement last) {
  static final int INPUTS = 14;

  private static final Placement NO_MOVE = new Placement(0, 0, 0, 0);

  /** All its inputs are zero. */
  static final RecentMoves UNKNOWN = new RecentMoves(NO_MOVE, NO_MOVE);

  /** Those before one of a game's positions. They are unknown at its start, and after a pass. */
  static RecentMoves before(List<Position> positions, int at) {
    if (at < 2 || positions.get(at - 2).emptyCount() - positions.get(at).emptyCount() < 2) {
      return UNKNOWN;
    }
    return new RecentMoves(played(positions, at - 2), played(positions, at - 1));
  }

  private static Placement played(List<Position> positions, int at) {
    Position from = positions.get(at);
    long placed = positions.get(at + 1).opponent() & ~(from.mover() | from.opponent());
    return Placement.onFirst(from.mover(), from.opponent(), placed);
  }

  void describe(Placement move, InputVector out) {
    if (last.placed() == 0) {
      out.addOneOf(-1, INPUTS);
      return;
    }
    long placed = move.placed();
    long near = adjacent(placed);
    long earlierFlips = Placement.onFirst(own.own(), own.other(), placed).flips();
    out.add(1);
    out.add((last.placed() & near) != 0);
    out.add((last.placed() & near & Placement.EDGES) != 0);
    out.add((last.placed() & adjacent(near)) != 0);
    out.add((last.placed() & adjacent(adjacent(near))) != 0);
    out.add((last.flips() & near) != 0);
    out.add((move.flips() & last.placed()) != 0);
    out.add((move.flips() & last.flips()) != 0);
    out.add((move.flips() & ~last.flips() & ~last.placed()) == 0);
    out.add(earlierFlips == 0);
    out.add(earlierFlips == move.flips());
    out.add((Long.bitCount(move.flips()) - Long.bitCount(earlierFlips)) / 2f);
    out.add((own.placed() & near) != 0);
    out.add((own.placed() & adjacent(near)) != 0);
  }
}
