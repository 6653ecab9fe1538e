package io.github.othello4j.core;

import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.notation.CellLexer;

/** Reads and writes a position as text. */
final class BoardText {
  private static final String ANTI = "anti";

  private BoardText() {}

  static Position parse(String text) {
    String cells = CellLexer.withoutSpace(text);
    int goalAt = cells.length() - ANTI.length();
    boolean anti = cells.regionMatches(true, goalAt, ANTI, 0, ANTI.length());
    cells = anti ? cells.substring(0, goalAt) : cells;
    if (cells.length() == 64) {
      throw new NotationException("the board has no side to move: add X or O after its 64 cells");
    }
    if (CellLexer.largerBoard(cells.length() - 1) != null) {
      throw new NotationException(
          "unsupported variant: " + CellLexer.largerBoard(cells.length() - 1));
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
      switch (CellLexer.cell(cell)) {
        case 'X' -> black |= square.bit();
        case 'O' -> white |= square.bit();
        case '#' -> board &= ~square.bit();
        case '-' -> {}
        default ->
            throw new NotationException(
                "'" + cell + "' on " + square + " is not a cell: expected X, O, - or #");
      }
    }
    if (board == 0) {
      throw new NotationException("the board has no square: every cell is #");
    }
    BoardShape shape = BoardShape.of(board).withAnti(anti);
    return switch (CellLexer.cell(cells.charAt(64))) {
      case 'X' -> Position.of(black, white, Side.BLACK, shape);
      case 'O' -> Position.of(white, black, Side.WHITE, shape);
      default ->
          throw new NotationException(
              "'" + cells.charAt(64) + "' is not a side to move: expected X or O");
    };
  }

  static String line(Position position) {
    StringBuilder text = new StringBuilder(66);
    for (Square square : Square.values()) {
      text.append(cell(position, square));
    }
    text.append(' ').append(letter(position.sideToMove()));
    return position.shape().isAnti() ? text + " " + ANTI : text.toString();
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
