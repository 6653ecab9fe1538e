package io.github.othello4j.core.internal;

/** The eight rays that leave each square. */
public final class Rays {
  /**
   * Eight masks a square: four rays towards higher bits (steps of 1, 8, 9 and 7), then the four
   * opposite ones. Each four fill one 256-bit vector.
   */
  static final long[] MASKS = new long[64 * 8];

  static {
    int[] columnSteps = {1, 0, 1, -1, -1, 0, -1, 1};
    int[] rowSteps = {0, 1, 1, 1, 0, -1, -1, -1};
    for (int i = 0; i < MASKS.length; i++) {
      int ray = i % 8;
      int column = i / 8 % 8 + columnSteps[ray];
      int row = i / 64 + rowSteps[ray];
      while (column >= 0 && column < 8 && row >= 0 && row < 8) {
        MASKS[i] |= 1L << (8 * row + column);
        column += columnSteps[ray];
        row += rowSteps[ray];
      }
    }
  }

  private Rays() {}

  /**
   * {@return the other squares in a square's row, column and diagonals}
   *
   * @param square 0 to 63
   */
  public static long through(int square) {
    long lines = 0;
    for (int ray = 0; ray < 8; ray++) {
      lines |= MASKS[8 * square + ray];
    }
    return lines;
  }
}
