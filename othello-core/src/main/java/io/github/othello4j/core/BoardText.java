package io.github.othello4j.core;

import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;

/** Reads and writes a position as text. */
final class BoardText {
  private BoardText() {}

  static Position parse(String text) {
    String cells = Notation.plain(text).replaceAll("\\s", "");
    if (cells.length() == 64) {
      throw new NotationException("the board has no side to move: add X or O after its 64 cells");
    }
    if (cells.length() != 65) {
      throw new NotationException(
          "a board is 64 cells and the side to move, but "
              + Messages.quote(text)
              + " has "
              + cells.length()
              + " characters");
    }
    long black = 0;
    long white = 0;
    long board = -1;
    for (Square square : Square.values()) {
      char cell = cells.charAt(square.index());
      switch (Notation.cell(cell)) {
        case 'X' -> black |= square.bit();
        case 'O' -> white |= square.bit();
        case '#' -> board &= ~square.bit();
        case '-' -> {}
        default ->
            throw new NotationException(
                "'" + cell + "' on " + square + " is not a cell: expected X, O, - or #");
      }
    }
    return switch (Notation.cell(cells.charAt(64))) {
      case 'X' -> Position.of(black, white, Side.BLACK, shapeOf(board));
      case 'O' -> Position.of(white, black, Side.WHITE, shapeOf(board));
      default ->
          throw new NotationException(
              "'" + cells.charAt(64) + "' is not a side to move: expected X or O");
    };
  }

  private static BoardShape shapeOf(long board) {
    int columns = Long.bitCount(board & 0xff);
    int rows = Long.bitCount(board & 0x0101010101010101L);
    if (columns < 3 || rows < 3 || BoardShape.of(columns, rows).squares() != board) {
      throw new NotationException(
          "the cells other than # must form a rectangle of at least 3x3 in the a1 corner");
    }
    return BoardShape.of(columns, rows);
  }

  static String line(Position position) {
    StringBuilder text = new StringBuilder(66);
    for (Square square : Square.values()) {
      text.append(cell(position, square));
    }
    return text.append(' ').append(letter(position.sideToMove())).toString();
  }

  static String diagram(Position position) {
    int columns = position.shape().columns();
    StringBuilder text = new StringBuilder().append("  a b c d e f g h", 0, 1 + 2 * columns);
    for (int row = 0; row < position.shape().rows(); row++) {
      text.append('\n').append(row + 1);
      for (int column = 0; column < columns; column++) {
        text.append(' ').append(cell(position, Square.of(column, row)));
      }
    }
    return text.append('\n').toString();
  }

  private static char cell(Position position, Square square) {
    if ((position.shape().squares() & square.bit()) == 0) {
      return '#';
    }
    return position.discAt(square).map(BoardText::letter).orElse('-');
  }

  private static char letter(Side side) {
    return side == Side.BLACK ? 'X' : 'O';
  }
}
