package io.github.othello4j.search.internal.endgame.shallow;

import io.github.othello4j.core.BoardShape;

/**
 * Parity ordering by quadrants. A move into one with an odd number of empty squares tends to get
 * the last disc there too. A parity has a bit for each quadrant that is odd.
 */
final class QuadrantParity {
  private final byte[] bits = new byte[64];
  private final long[] squares = new long[16];

  QuadrantParity(BoardShape shape) {
    long left = ((1L << (shape.columns() / 2)) - 1) * 0x0101010101010101L;
    long top = (1L << (8 * (shape.rows() / 2))) - 1;
    long[] quarters = {left & top, ~left & top, left & ~top, ~left & ~top};
    for (int parity = 1; parity < squares.length; parity++) {
      squares[parity] =
          squares[parity & (parity - 1)] | quarters[Integer.numberOfTrailingZeros(parity)];
    }
    for (int square = 0; square < bits.length; square++) {
      bits[square] = (byte) (1 << ((~left >>> square) & 1) << (2 * ((~top >>> square) & 1)));
    }
  }

  int parity(long empties) {
    int parity = 0;
    for (int bit = 1; bit < squares.length; bit *= 2) {
      parity |= bit * (Long.bitCount(empties & squares[bit]) & 1);
    }
    return parity;
  }

  /** The parity once a square is filled. */
  int after(int parity, int square) {
    return parity ^ bits[square & 63];
  }

  long odd(int parity) {
    return squares[parity & 15];
  }
}
