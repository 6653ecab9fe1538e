package io.github.othello4j.cli.gui;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Square;
import java.util.Optional;

/** Where the squares lie, in pixels: the top left corner of a1, and the side of a square. */
record BoardGeometry(int left, int top, int cell, BoardShape shape) {
  /** The width of the frame that bears the coordinates, in squares. */
  static final double FRAME = 0.45;

  /** {@return the largest board that fits in the middle of an area} */
  static BoardGeometry fitting(int width, int height, BoardShape shape) {
    double side =
        Math.min(width / (shape.columns() + 2 * FRAME), height / (shape.rows() + 2 * FRAME));
    int cell = Math.max(1, (int) side);
    return new BoardGeometry(
        width / 2 - shape.columns() * cell / 2, height / 2 - shape.rows() * cell / 2, cell, shape);
  }

  int width() {
    return shape.columns() * cell;
  }

  int height() {
    return shape.rows() * cell;
  }

  /** Whether a column and a row name a square that can be played. */
  boolean has(int column, int row) {
    boolean inside = column >= 0 && column < 8 && row >= 0 && row < 8;
    return inside && (shape.squares() & Square.of(column, row).bit()) != 0;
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
    return has(column, row) ? Optional.of(Square.of(column, row)) : Optional.empty();
  }
}
