package io.github.othello4j.cli.gui;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Square;
import java.util.Optional;

/** Choosing a square by keyboard: steer a cursor to it, or type its name. */
final class KeyboardCursor {
  private Square cursor = Square.D3;
  private BoardShape shape = BoardShape.STANDARD;
  private boolean shown;
  private boolean columnTyped;

  /** {@return the cursor, while the keyboard is in use} */
  Optional<Square> cursor() {
    return shown ? Optional.of(cursor) : Optional.empty();
  }

  void keepWithin(BoardShape board) {
    shape = board;
    cursor = clamped(cursor.column(), cursor.row());
  }

  void hide() {
    shown = false;
    columnTyped = false;
  }

  /** Moves the cursor, which stops at the edges. */
  void step(int columns, int rows) {
    cursor = clamped(cursor.column() + columns, cursor.row() + rows);
    shown = true;
    columnTyped = false;
  }

  /** {@return the square that a character chooses: by ending its name, or as Enter or Space} */
  Optional<Square> type(char character) {
    char key = Character.toLowerCase(character);
    if (key >= 'a' && key <= 'h') {
      step(key - 'a' - cursor.column(), 0);
      columnTyped = key - 'a' < shape.columns();
    } else if (key >= '1' && key <= '8') {
      boolean named = columnTyped && key - '1' < shape.rows();
      step(0, key - '1' - cursor.row());
      return named ? cursor() : Optional.empty();
    } else if (key == '\n' || key == ' ') {
      Optional<Square> chosen = cursor();
      step(0, 0);
      return chosen;
    }
    return Optional.empty();
  }

  private Square clamped(int column, int row) {
    return Square.of(
        Math.max(0, Math.min(shape.columns() - 1, column)),
        Math.max(0, Math.min(shape.rows() - 1, row)));
  }
}
