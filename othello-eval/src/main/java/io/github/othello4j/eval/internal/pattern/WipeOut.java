package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.internal.Rays;

/** Finds whether one move takes all of a side's discs, which no pattern is wide enough to see. */
final class WipeOut {
  /** A side with more discs is almost never wiped out, and most positions are spared the test. */
  private static final int MOST_DISCS = 12;

  /** For each square, the others in its row, column and diagonals. */
  private static final long[] LINES = new long[64];

  static {
    for (int square = 0; square < LINES.length; square++) {
      LINES[square] = Rays.through(square);
    }
  }

  private WipeOut() {}

  /** Whether the taker has a move that flips every disc of the victim. */
  static boolean isPossible(long taker, long victim, long board) {
    if (Long.bitCount(victim) > MOST_DISCS || victim == 0) {
      return false;
    }
    long candidates = board & ~(taker | victim);
    for (long rest = victim; rest != 0 && candidates != 0; rest &= rest - 1) {
      candidates &= LINES[Long.numberOfTrailingZeros(rest)];
    }
    for (; candidates != 0; candidates &= candidates - 1) {
      if (Bitboards.flips(taker, victim, Long.numberOfTrailingZeros(candidates)) == victim) {
        return true;
      }
    }
    return false;
  }
}
