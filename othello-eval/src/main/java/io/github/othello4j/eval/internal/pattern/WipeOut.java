package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;

/** Finds whether one move takes all of a side's discs, which no pattern is wide enough to see. */
final class WipeOut {
  /** For each square, the others in its row, column and diagonals. */
  private static final long[] LINES = new long[64];

  static {
    for (int pair = 0; pair < 64 * 64; pair++) {
      int across = Math.abs(pair % 8 - pair / 64 % 8);
      int down = Math.abs(pair / 8 % 8 - pair / 512);
      LINES[pair / 64] |= across == 0 || down == 0 || across == down ? 1L << (pair % 64) : 0;
    }
  }

  private WipeOut() {}

  /** Whether one of the taker's moves flips every disc of the victim. */
  static boolean isThreatened(long taker, long victim, long moves) {
    long candidates = moves;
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
