package io.github.othello4j.search.human;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;

/**
 * A move on bitboards, with what its inputs need to know of the board after it.
 *
 * @param own the mover's discs before it
 * @param other the opponent's discs before it
 */
record Placement(long own, long other, long placed, long flips) {
  static final long CORNERS = BoardShape.STANDARD.corners();
  static final long EDGES = BoardShape.STANDARD.edges();

  /** On the first of some legal squares. */
  static Placement onFirst(long own, long other, long squares) {
    long flips = Bitboards.flips(own, other, Long.numberOfTrailingZeros(squares));
    return new Placement(own, other, Long.lowestOneBit(squares), flips);
  }

  /** The squares that are not X-squares or C-squares of an empty corner. */
  static long safe(long empty) {
    return ~Bitboards.adjacent(empty & CORNERS);
  }

  long empty() {
    return ~(own | other);
  }

  long emptyAfter() {
    return empty() ^ placed;
  }

  long ownAfter() {
    return own | flips | placed;
  }

  long otherAfter() {
    return other ^ flips;
  }

  long replies() {
    return Bitboards.moves(otherAfter(), ownAfter());
  }

  /** The mover's squares if the opponent were to pass. */
  long laterMoves() {
    return Bitboards.moves(ownAfter(), otherAfter());
  }

  /** The opponent's move on the first of some legal squares. */
  Placement reply(long squares) {
    return onFirst(otherAfter(), ownAfter(), squares);
  }

  /** The flipped discs that then touch an empty square. A quiet move has none. */
  long frontierFlips() {
    return flips & Bitboards.adjacent(emptyAfter());
  }
}
