package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.format.internal.text.TextLine;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.notation.CellLexer;
import io.github.othello4j.core.internal.notation.Characters;
import io.github.othello4j.core.internal.notation.MoveLexer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a board that is drawn one row a line, with or without coordinates and grid lines. */
final class Diagram {
  /** Its label, or 0; its cells, with stars kept apart; and the text beside it. */
  private record Row(int label, String cells, String beside) {}

  private static final int MIN_ROWS = 3;
  private static final String GAPS = " \t|│,[]>\uFE0F";
  private static final Pattern BLANK_CELL = Pattern.compile("([|│]) ++(?=[|│])");

  private Diagram() {}

  /** Finds one that begins on the first of some lines. */
  static @Nullable TextBoard find(List<TextLine> lines) {
    int headed = columnsNamed(lines.get(0).text());
    int columns = headed > 0 ? headed : 8;
    List<Row> rows = new ArrayList<>();
    int end = headed > 0 ? 1 : 0;
    int step = 0;
    for (int i = end; i < lines.size(); i++) {
      Row row = row(lines.get(i).text(), columns);
      if (row != null && (rows.isEmpty() || isNext(rows, row, step, i + 1 - end))) {
        step = i + 1 - end;
        end = i + 1;
        rows.add(row);
      } else if (row != null || i == 0 || !isRule(lines.get(i).text())) {
        break;
      }
    }
    boolean discs =
        rows.stream().anyMatch(row -> row.cells().contains("X") || row.cells().contains("O"));
    return rows.size() >= MIN_ROWS && discs ? board(rows, columns, end) : null;
  }

  /** Returns how many columns a line such as {@code a b c d} names, or 0. */
  private static int columnsNamed(String line) {
    int count = 0;
    int at = skipGaps(line, 0);
    while (count < 8 && (Characters.at(line, at) | ' ') == 'a' + count) {
      count++;
      at = skipGaps(line, at + 1);
    }
    // TeaVM's startsWith throws at a negative index.
    return count >= MIN_ROWS && (at == line.length() || line.startsWith("  ", at - 2)) ? count : 0;
  }

  /** Whether a line is a grid line: it has no letter, digit or disc. */
  static boolean isRule(String line) {
    return line.chars().noneMatch(c -> Character.isLetterOrDigit(c) || "●○*".indexOf(c) >= 0);
  }

  /** Rows are evenly spaced, and all have labels or none has. */
  private static boolean isNext(List<Row> rows, Row row, int step, int distance) {
    return (rows.size() < 2 || distance == step)
        && (row.label() == 0) == (rows.get(0).label() == 0);
  }

  private static TextBoard board(List<Row> rows, int columns, int lineCount) {
    String after = rows.get(rows.size() - 1).beside();
    if (rows.get(0).label() > rows.get(1).label()) {
      Collections.reverse(rows);
    }
    String fault = null;
    if (rows.size() > 8 || (rows.size() < 8 && columns == 8)) {
      fault = "the diagram has " + rows.size() + " rows of " + columns + " cells, not 8";
    }
    StringBuilder drawn = new StringBuilder();
    Turn turn = Turn.UNKNOWN;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (fault == null && row.label() != 0 && row.label() != i + 1) {
        fault = "row " + (i + 1) + " of the diagram is numbered " + row.label();
      }
      drawn.append(row.cells()).append(Backports.repeat("#", 8 - columns));
      turn = turn.side() == null ? Turn.namedIn(row.beside()).withoutRest() : turn;
    }
    drawn.append(Backports.repeat("#", Math.max(0, 64 - drawn.length())));
    // Where Black has another sign, a star marks a legal move.
    String cells = drawn.toString().replace('*', drawn.indexOf("X") >= 0 ? '-' : 'X');
    turn = turn.side() == null && Turn.isColour(after) ? Turn.after(after) : turn;
    return new TextBoard(cells, turn, lineCount, fault);
  }

  private static @Nullable Row row(String text, int columns) {
    boolean barred = text.indexOf('|') >= 0 || text.indexOf('│') >= 0;
    String line = barred ? BLANK_CELL.matcher(text).replaceAll("$1 - ") : text;
    int at = skipGaps(line, 0);
    int label = 0;
    if (MoveLexer.isRow(Characters.at(line, at))) {
      label = line.charAt(at) - '0';
      at += line.startsWith(":", at + 1) ? 2 : 1;
    }
    int first = skipGaps(line, at);
    StringBuilder cells = new StringBuilder();
    while (cells.length() < columns) {
      at = skipGaps(line, at);
      char cell = Characters.at(line, at++);
      if (!CellLexer.isCell(cell)) {
        return null;
      }
      cells.append(cell == '*' ? '*' : CellLexer.cell(cell));
    }
    String beside = line.substring(at);
    boolean sideFollows = at - first == columns && beside.startsWith(" ") && Turn.isColour(beside);
    return sideFollows || !goesOn(beside) ? new Row(label, cells.toString(), beside) : null;
  }

  /** Whether the text after a row's last cell is a further cell, or the rest of a word. */
  private static boolean goesOn(String beside) {
    int at = skipGaps(beside, 0);
    char next = Characters.at(beside, at);
    return at == 0
        ? CellLexer.isCell(next) || Character.isLetter(next)
        : at == 1 && CellLexer.isCell(next) && !Character.isLetter(Characters.at(beside, 2));
  }

  private static int skipGaps(String line, int from) {
    return Characters.skip(line, from, c -> GAPS.indexOf(c) >= 0);
  }
}
