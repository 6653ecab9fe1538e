package io.github.othello4j.search.internal.endgame.shallow;

/**
 * Counts the discs that the last move of a game turns over. Every other square is then taken, so
 * one side's discs tell all, and each of the four lines through the square is one table lookup. A
 * hole in a line would count as the other side's disc, so this is only for rectangles.
 */
final class LastFlipCounter {
  private static final long COLUMN_A = 0x0101010101010101L;

  /** Gathers column a into the top byte. */
  private static final long COLUMN_TO_BYTE = 0x0102040810204080L;

  /** By place in a line and the mover's discs in it. */
  private static final byte[] COUNTS = new byte[8 * 256];

  /** For each square, its two diagonals. */
  private static final long[] DIAGONALS = new long[2 * 64];

  static {
    for (int i = 0; i < COUNTS.length; i++) {
      int place = i >> 8;
      int above = (i & 0xff) >>> (place + 1);
      int below = i & ((1 << place) - 1);
      int up = above == 0 ? 0 : Integer.numberOfTrailingZeros(above);
      int down = below == 0 ? 0 : place - (32 - Integer.numberOfLeadingZeros(below));
      COUNTS[i] = (byte) (up + down);
    }
    for (int square = 0; square < 64; square++) {
      for (int other = 0; other < 64; other++) {
        int across = other % 8 - square % 8;
        int along = other / 8 - square / 8;
        DIAGONALS[2 * square] |= across == along ? 1L << other : 0;
        DIAGONALS[2 * square + 1] |= across == -along ? 1L << other : 0;
      }
    }
  }

  private LastFlipCounter() {}

  static int count(long mover, int square) {
    int column = square & 7;
    int row = (square >> 3) & 7;
    int inRow = (int) (mover >>> (8 * row)) & 0xff;
    int inColumn = (int) ((((mover >>> column) & COLUMN_A) * COLUMN_TO_BYTE) >>> 56);
    int inDiagonal = (int) (((mover & DIAGONALS[2 * (square & 63)]) * COLUMN_A) >>> 56);
    int inOther = (int) (((mover & DIAGONALS[2 * (square & 63) + 1]) * COLUMN_A) >>> 56);
    return COUNTS[(column << 8) | inRow]
        + COUNTS[(row << 8) | inColumn]
        + COUNTS[(column << 8) | inDiagonal]
        + COUNTS[(column << 8) | inOther];
  }
}
