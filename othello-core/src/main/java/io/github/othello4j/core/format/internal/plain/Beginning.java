package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.Markup;
import io.github.othello4j.core.format.internal.text.NumberLines;
import io.github.othello4j.core.format.internal.text.TextLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first lines of a record in plain text, sound or damaged: a grid, a board, or a line. */
interface Beginning {
  /** A line that must be read as moves, and is an error if it cannot be. */
  Beginning LINE = () -> 1;

  /** Returns how many lines it takes. */
  int lineCount();

  /** Returns what begins on the first of some lines, or null if that line is other text. */
  static @Nullable Beginning of(List<TextLine> lines) {
    TextLine line = lines.get(0);
    if (Lines.isBlank(line.text())) {
      return null;
    }
    if (Lines.isComment(line.text())) {
      return TextBoard.findWithHoleOnA1(lines);
    }
    if (Markup.isIn(line.text())) {
      return LINE;
    }
    Beginning drawn = MoveGrid.find(lines);
    drawn = drawn == null ? TextBoard.find(lines) : drawn;
    if (drawn != null) {
      return drawn;
    }
    boolean moves =
        !line.isOtherText()
            || line.isAllSquares()
            || Wrapping.beginsGame(lines)
            || NumberLines.isLongList(line.text());
    return moves ? LINE : null;
  }
}
