package io.github.othello4j.core;

import io.github.othello4j.core.internal.Checks;

/** Where the first discs of a game lie on any board. */
final class Starts {
  /** The top left square of the block of four is White's, and so is the bottom right. */
  static final long WHITE = 0x201L;

  static final long BLACK = 0x102L;

  private Starts() {}

  static boolean blockFits(BoardShape shape, Square topLeft) {
    long block = (WHITE | BLACK) << topLeft.index();
    return topLeft.column() < 7 && topLeft.row() < 7 && (block & ~shape.squares()) == 0;
  }

  /** The top left square of the block that fits and is nearest to the centre. */
  static Square centralBlock(BoardShape shape) {
    long fitting = 0;
    for (Square square : Square.values()) {
      fitting |= blockFits(shape, square) ? square.bit() : 0;
    }
    if (fitting == 0) {
      throw new IllegalArgumentException("no starting block fits on the board " + shape);
    }
    return nearest(
        fitting,
        (shape.firstColumn() + shape.columns()) / 2.0 - 1,
        (shape.firstRow() + shape.rows()) / 2.0 - 1);
  }

  /** The corners that are nearest to the top left, bottom right, top right and bottom left. */
  static long handicap(BoardShape shape, int count) {
    Checks.inRange("handicap in corners", count, 0, Math.min(4, Long.bitCount(shape.corners())));
    long given = 0;
    for (int i = 0; i < count; i++) {
      int column = i == 1 || i == 2 ? shape.columns() - 1 : shape.firstColumn();
      int row = i % 2 == 1 ? shape.rows() - 1 : shape.firstRow();
      given |= nearest(shape.corners() & ~given, column, row).bit();
    }
    return given;
  }

  /** Of several that are as near, the first from a1. */
  private static Square nearest(long squares, double column, double row) {
    Square nearest = Square.A1;
    double least = Double.POSITIVE_INFINITY;
    for (Square square : Square.listOf(squares)) {
      double across = square.column() - column;
      double down = square.row() - row;
      if (across * across + down * down < least) {
        least = across * across + down * down;
        nearest = square;
      }
    }
    return nearest;
  }
}
