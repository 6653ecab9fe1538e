package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Square;
import java.util.Optional;

/** Where the squares lie, in pixels: the top left corner of a1, and the side of a square. */
record BoardGeometry(int left, int top, int cell) {
  /** The width of the frame that bears the coordinates, in squares. */
  static final double FRAME = 0.45;

  /** {@return the largest board that fits in the middle of an area} */
  static BoardGeometry fitting(int width, int height) {
    int cell = Math.max(1, (int) (Math.min(width, height) / (8 + 2 * FRAME)));
    return new BoardGeometry(width / 2 - 4 * cell, height / 2 - 4 * cell, cell);
  }

  double centreX(Square square) {
    return left + (square.column() + 0.5) * cell;
  }

  double centreY(Square square) {
    return top + (square.row() + 0.5) * cell;
  }

  Optional<Square> squareAt(int x, int y) {
    int column = Math.floorDiv(x - left, cell);
    int row = Math.floorDiv(y - top, cell);
    boolean inside = column >= 0 && column < 8 && row >= 0 && row < 8;
    return inside ? Optional.of(Square.of(column, row)) : Optional.empty();
  }
}
