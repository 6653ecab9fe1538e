package io.github.othello4j.search.internal.ordering;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;

/** The history heuristic: how often each square has lately given a side a cut-off. */
public final class HistoryTable {
  private static final int ALWAYS = 1 << 12;

  /** Each result moves a rate by an eighth, so the most recent nodes count most. */
  private static final int DECAY_BITS = 3;

  private final int[] rates = new int[128];

  public HistoryTable(BoardShape shape) {
    SquarePreference squares = SquarePreference.of(shape);
    for (int i = 0; i < rates.length; i++) {
      long bit = 1L << (i % 64);
      int eighths = (squares.good() & bit) != 0 ? 6 : (squares.bad() & bit) != 0 ? 1 : 3;
      rates[i] = ALWAYS / 8 * eighths;
    }
  }

  public int rate(Side side, int square) {
    return rates[at(side, square)];
  }

  /** Of some squares, the one with the highest rate. */
  public int bestOf(Side side, long squares) {
    int best = 0;
    for (long rest = squares; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      best = Math.max(best, (rate(side, square) << 6) | square);
    }
    return best & 63;
  }

  /** Notes that a square gave a cut-off, and that those tried before it did not. */
  public void recordCutoff(Side side, int square, long failed) {
    rates[at(side, square)] += (ALWAYS - rate(side, square)) >> DECAY_BITS;
    for (long rest = failed; rest != 0; rest &= rest - 1) {
      int at = at(side, Long.numberOfTrailingZeros(rest));
      rates[at] -= rates[at] >> DECAY_BITS;
    }
  }

  private static int at(Side side, int square) {
    return (side == Side.BLACK ? 0 : 64) + square;
  }
}
