package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.Notation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a board that is drawn one row a line, with or without coordinates and grid lines. */
final class Diagram {
  /** Its label, or 0; its cells, with stars kept apart; and the text beside it. */
  private record Row(int label, String cells, String beside) {}

  private static final int MIN_ROWS = 3;
  private static final String GAPS = " \t|│,[]>\uFE0F";
  private static final Pattern HEADER =
      Pattern.compile("(?i)[ \\t|│>]*+((?:[a-h][ \\t|│,]*+){3,8}+)(?:$|(?<=\\s\\s).*)");
  private static final Pattern BLANK_CELL = Pattern.compile("([|│]) ++(?=[|│])");
  private static final Pattern NOT_IN_A_RULE = Pattern.compile("[\\p{L}0-9●○*]");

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
      if (row == null) {
        if (i == 0 || !isRule(lines.get(i).text())) {
          break;
        }
      } else if (rows.isEmpty() || isNext(rows, row, step, i + 1 - end)) {
        step = i + 1 - end;
        end = i + 1;
        rows.add(row);
      } else {
        break;
      }
    }
    boolean discs = rows.stream().anyMatch(row -> row.cells().matches(".*[XO].*"));
    return rows.size() >= MIN_ROWS && discs ? board(rows, columns, end) : null;
  }

  /** Returns how many columns a line such as {@code a b c d} names, or 0. */
  static int columnsNamed(String line) {
    Matcher header = HEADER.matcher(line);
    if (!header.matches()) {
      return 0;
    }
    String letters = header.group(1).replaceAll("[^a-hA-H]", "");
    return "abcdefgh".regionMatches(true, 0, letters, 0, letters.length()) ? letters.length() : 0;
  }

  static boolean isRule(String line) {
    return !NOT_IN_A_RULE.matcher(line).find();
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
    Side side = null;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (fault == null && row.label() != 0 && row.label() != i + 1) {
        fault = "row " + (i + 1) + " of the diagram is numbered " + row.label();
      }
      drawn.append(row.cells()).append(Backports.repeat("#", 8 - columns));
      side = side == null ? TextBoard.sideNamedIn(row.beside()) : side;
    }
    drawn.append(Backports.repeat("#", Math.max(0, 64 - drawn.length())));
    // Where Black has another sign, a star marks a legal move.
    String cells = drawn.toString().replace('*', drawn.indexOf("X") >= 0 ? '-' : 'X');
    return side == null && TextBoard.isSide(after)
        ? TextBoard.followedBy(cells, after, lineCount, fault)
        : new TextBoard(cells, side, "", lineCount, fault);
  }

  private static @Nullable Row row(String text, int columns) {
    boolean barred = text.indexOf('|') >= 0 || text.indexOf('│') >= 0;
    String line = barred ? BLANK_CELL.matcher(text).replaceAll("$1 - ") : text;
    int at = skipGaps(line, 0);
    int label = 0;
    if (at < line.length() && line.charAt(at) >= '1' && line.charAt(at) <= '8') {
      label = line.charAt(at) - '0';
      at += line.startsWith(":", at + 1) ? 2 : 1;
    }
    int first = skipGaps(line, at);
    StringBuilder cells = new StringBuilder();
    while (cells.length() < columns) {
      at = skipGaps(line, at);
      if (at == line.length() || Notation.cell(line.charAt(at)) == 0) {
        return null;
      }
      cells.append(line.charAt(at) == '*' ? '*' : Notation.cell(line.charAt(at)));
      at++;
    }
    String beside = line.substring(at);
    boolean sideFollows =
        at - first == columns && beside.startsWith(" ") && TextBoard.isSide(beside);
    return sideFollows || !goesOn(beside) ? new Row(label, cells.toString(), beside) : null;
  }

  /** Whether the text after a row's last cell is a further cell, or the rest of a word. */
  private static boolean goesOn(String beside) {
    int at = skipGaps(beside, 0);
    if (at == beside.length()) {
      return false;
    }
    boolean cell = Notation.cell(beside.charAt(at)) != 0;
    boolean word = at + 1 < beside.length() && Character.isLetter(beside.charAt(at + 1));
    return at == 0 ? cell || Character.isLetter(beside.charAt(0)) : at == 1 && cell && !word;
  }

  private static int skipGaps(String line, int from) {
    int at = from;
    while (at < line.length() && GAPS.indexOf(line.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
