package io.github.othello4j.core.format.internal.csv;

import io.github.othello4j.core.internal.Backports;
import java.util.ArrayList;
import java.util.List;

/** The cells of one row, taken in line by line because a quoted cell may hold line breaks. */
final class CsvRow {
  /** A spreadsheet takes a cell that begins with one of these for a formula, or hides the first. */
  private static final String NOT_PLAIN_TEXT = "=+-@'";

  private final char separator;
  private final List<String> cells = new ArrayList<>();
  private final StringBuilder cell = new StringBuilder();
  private boolean quoted;
  private boolean closed;
  private boolean sound = true;

  CsvRow(char separator) {
    this.separator = separator;
  }

  void add(String line) {
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (quoted) {
        if (c != '"' || line.startsWith("\"", at + 1)) {
          cell.append(c);
          at += c == '"' ? 1 : 0;
        } else {
          quoted = false;
          closed = true;
        }
      } else if (c == separator) {
        endCell();
      } else if (c == '"' && cell.length() == 0) {
        quoted = true;
      } else if (c != ' ' || cell.length() > 0) {
        sound &= !closed || c == ' ';
        cell.append(c);
      }
    }
    if (quoted) {
      cell.append('\n');
    } else {
      endCell();
    }
  }

  /** Whether a quoted cell goes on in the next line. */
  boolean isOpen() {
    return quoted;
  }

  /** Whether every quoted cell was closed just before its end. */
  boolean isSound() {
    return sound && !quoted;
  }

  /** Returns the cells, stripped, without the empty ones at the end. */
  List<String> cells() {
    int size = cells.size();
    while (size > 0 && cells.get(size - 1).isEmpty()) {
      size--;
    }
    return cells.subList(0, size);
  }

  /** Returns a row's cell, or an empty text if it has no such column. */
  static String cellAt(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  private void endCell() {
    String text = Backports.strip(cell.toString());
    boolean shielded = text.startsWith("'") && needsShield(text.substring(1));
    cells.add(shielded ? text.substring(1) : text);
    cell.setLength(0);
    closed = false;
  }

  /** Writes one line of text as a cell that stays text, whichever separator its reader assumes. */
  static String cell(String text) {
    String safe = needsShield(text) ? "'" + text : text;
    boolean plain = safe.indexOf(',') < 0 && safe.indexOf(';') < 0 && safe.indexOf('"') < 0;
    return plain ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }

  private static boolean needsShield(String text) {
    return !text.isEmpty() && NOT_PLAIN_TEXT.indexOf(text.charAt(0)) >= 0;
  }
}
