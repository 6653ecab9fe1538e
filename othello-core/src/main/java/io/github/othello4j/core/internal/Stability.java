package io.github.othello4j.core.internal;

/** Finds discs that can never be flipped. It may miss some, and never reports an unstable one. */
public final class Stability {
  private static final long COLUMN_A = 0x0101010101010101L;
  private static final long COLUMN_H = 0x8080808080808080L;
  private static final long ROWS_1_AND_8 = 0xff000000000000ffL;
  private static final long RIM = COLUMN_A | COLUMN_H | ROWS_1_AND_8;

  private Stability() {}

  /**
   * {@return the stable discs among {@code own}}
   *
   * @param own one player's discs
   * @param other the other's
   * @param board the playable squares
   */
  public static long stable(long own, long other, long board) {
    long empty = board & ~(own | other);
    long safeInRow = ~rowsThrough(empty) | COLUMN_A | COLUMN_H;
    long safeInColumn = ~columnsThrough(empty) | ROWS_1_AND_8;
    long safeInDiagonal = ~diagonalsThrough(empty) | RIM;
    long safeInAntiDiagonal = ~antiDiagonalsThrough(empty) | RIM;
    // Off-board squares shelter like stable discs. Shifts wrap only onto the rim, already safe.
    long sheltering = ~board;
    while (true) {
      long stable =
          own
              & (safeInRow | sheltering << 1 | sheltering >>> 1)
              & (safeInColumn | sheltering << 8 | sheltering >>> 8)
              & (safeInDiagonal | sheltering << 9 | sheltering >>> 9)
              & (safeInAntiDiagonal | sheltering << 7 | sheltering >>> 7);
      if ((stable & ~sheltering) == 0) {
        return stable;
      }
      sheltering |= stable;
    }
  }

  private static long rowsThrough(long squares) {
    long any = squares | squares >>> 4;
    any |= any >>> 2;
    any |= any >>> 1;
    return (any & COLUMN_A) * 0xff;
  }

  private static long columnsThrough(long squares) {
    long any = squares | Long.rotateLeft(squares, 32);
    any |= Long.rotateLeft(any, 16);
    return any | Long.rotateLeft(any, 8);
  }

  private static long diagonalsThrough(long squares) {
    long any = squares | (squares << 9 & ~COLUMN_A) | (squares >>> 9 & ~COLUMN_H);
    any |= (any << 18 & 0xfcfcfcfcfcfcfcfcL) | (any >>> 18 & 0x3f3f3f3f3f3f3f3fL);
    return any | (any << 36 & 0xf0f0f0f0f0f0f0f0L) | (any >>> 36 & 0x0f0f0f0f0f0f0f0fL);
  }

  private static long antiDiagonalsThrough(long squares) {
    long any = squares | (squares << 7 & ~COLUMN_H) | (squares >>> 7 & ~COLUMN_A);
    any |= (any << 14 & 0x3f3f3f3f3f3f3f3fL) | (any >>> 14 & 0xfcfcfcfcfcfcfcfcL);
    return any | (any << 28 & 0x0f0f0f0f0f0f0f0fL) | (any >>> 28 & 0xf0f0f0f0f0f0f0f0L);
  }
}
