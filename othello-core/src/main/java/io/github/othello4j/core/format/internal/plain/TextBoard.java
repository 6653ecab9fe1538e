package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board as it was found in plain text, perhaps damaged.
 *
 * @param cells as X, O, - and #, from a1 on
 * @param turn what its own lines say of the side to move
 * @param fault why it is no board, if it is none
 */
record TextBoard(String cells, Turn turn, int lineCount, @Nullable String fault)
    implements Beginning {
  /** So many cells in a row are no word and no ornament, if there is a disc among them. */
  private static final int MIN_CELLS = 24;

  private static final int ROW = 8;

  /** Finds a board that begins on the first of some lines, as a diagram or as a string of cells. */
  static @Nullable TextBoard find(List<TextLine> lines) {
    TextBoard diagram = Diagram.find(lines);
    int start = diagram == null ? start(lines.get(0).text()) : -1;
    return start < 0 ? diagram : read(lines, start);
  }

  /** Looks in what begins as a comment does. There only a sound board counts, its # included. */
  static @Nullable TextBoard findWithHoleOnA1(List<TextLine> lines) {
    String line = lines.get(0).text();
    TextBoard board = line.startsWith("#") ? Diagram.find(lines) : null;
    board = board == null && line.startsWith("#") && start(line) == 0 ? read(lines, 0) : board;
    return board != null && board.fault == null ? board : null;
  }

  /** Returns what follows the cells and the side to move. */
  String rest() {
    return turn.rest();
  }

  /** Adds what another line says of the side to move. */
  TextBoard with(Turn named) {
    String rest = named.rest().isEmpty() ? rest() : rest() + " " + named.rest();
    Turn both = new Turn(named.side(), turn.anti() || named.anti(), rest);
    return new TextBoard(cells, both, lineCount, fault);
  }

  Position position(TextInput in) {
    if (fault != null) {
      throw new FormatFault(fault);
    }
    Side mover =
        turn.side() != null
            ? turn.side()
            : in.assumedSide("the board has no side to move: add X or O after its 64 cells");
    return Position.parse(cells + (mover == Side.BLACK ? "X" : "O") + (turn.anti() ? " anti" : ""));
  }

  /** Reads a string of cells, which may be wrapped onto the next lines. */
  private static TextBoard read(List<TextLine> lines, int start) {
    String line = lines.get(0).text();
    String tooLarge = CellLexer.largerBoard(CellLexer.countAt(line, start));
    StringBuilder cells = new StringBuilder();
    int at = CellLexer.collect(line, start, cells);
    int count = 1;
    while (at == line.length() && count < lines.size() && isRest(lines.get(count), cells)) {
      line = lines.get(count++).text();
      at = CellLexer.collect(line, 0, cells);
    }
    Turn turn = Turn.after(line.substring(at));
    String fault = null;
    if (tooLarge != null) {
      fault = "unsupported variant: " + tooLarge;
    } else if (cells.length() < 64) {
      fault = "a board is 64 cells and the side to move, but this one has " + cells.length();
    } else if (at > 3 && line.charAt(at - 2) == ' ' && line.charAt(at - 4) != ' ') {
      // The 64th cell stands apart from cells that run together, so it is the side to move.
      fault = "the board lacks a cell, or has no side to move";
    } else if (hasMoreCells(turn.rest())) {
      fault = "the board has more than 64 cells and the side to move";
    }
    return new TextBoard(cells.toString(), turn, count, fault);
  }

  /** Whether a line has a row or more of the missing cells, and is too short to be a new board. */
  private static boolean isRest(TextLine line, StringBuilder cells) {
    int missing = 64 - cells.length();
    int count = CellLexer.countAt(line.text(), 0);
    return missing > 0 && count >= Math.min(ROW, missing) && count <= missing + 1;
  }

  /** Whether the text after a board goes on with cells, or has another board before any comment. */
  private static boolean hasMoreCells(String rest) {
    String text = rest.trim();
    String word = text.substring(0, Characters.skip(text, 0, c -> c > ' ' && c != ';'));
    boolean cells = !word.isEmpty() && CellLexer.countAt(word, 0) == word.length();
    return (cells && MoveLexer.move(word) == null) || start(Lines.beforeComment(rest)) >= 0;
  }

  /** Returns where a string of cells begins, or -1. */
  private static int start(String line) {
    for (int at = 0; at < line.length(); at++) {
      if (!CellLexer.isCell(line.charAt(at)) || Characters.joinsWord(Characters.at(line, at - 1))) {
        continue;
      }
      int group = CellLexer.countAt(line, at);
      if (group == 1 && CellLexer.countAt(line, at + 2) >= ROW) {
        continue; // A bullet or a dash before the board.
      }
      StringBuilder cells = new StringBuilder();
      int end = CellLexer.collect(line, at, cells);
      // Stars and dashes are ornaments too, so without another disc they must be exactly a board.
      boolean black = cells.indexOf("X") >= 0;
      boolean disc = cells.indexOf("O") >= 0 || (black && !line.substring(at, end).contains("*"));
      boolean many = cells.length() >= MIN_CELLS || (at == 0 && group > ROW);
      boolean exact =
          cells.length() == 64
              && CellLexer.countAt(line, end) <= 1
              && ((black && cells.indexOf("-") >= 0) || Turn.isColour(line.substring(end)));
      if ((disc && many) || exact) {
        return at;
      }
      at = Math.max(at + group, end) - 1;
    }
    return -1;
  }
}
