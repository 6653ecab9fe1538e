package io.github.othello4j.core.format;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Notation;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board as it was found in plain text, perhaps damaged.
 *
 * @param cells as X, O, - and #, from a1 on
 * @param side who is to move, if the board's own lines say
 * @param rest what follows the cells and the side on their last line
 * @param lineCount how many lines it takes
 * @param fault why it is no board, if it is none
 */
record TextBoard(
    String cells, @Nullable Side side, String rest, int lineCount, @Nullable String fault) {
  /** So many cells in a row are no word and no ornament, if there is a disc among them. */
  private static final int MIN_CELLS = 24;

  private static final int ROW = 8;
  private static final String COLOUR = "(black|white|[xo*●○])";
  private static final Pattern TO_MOVE =
      Pattern.compile(
          "(?i)(?<!\\p{L})"
              + COLOUR
              + "(?:['’]s)?(?: \\(.\\))? (?:to move|to play|turn)(?!\\p{L})"
              + "|(?:to move|to play|turn|current player) ?[:=] ?"
              + COLOUR
              + "(?!\\p{L})|([黒白])の?手?番");
  private static final Pattern SIDE =
      Pattern.compile("(?i)[\\s,]*+(black|white|[xo*bw●○])(?=[a-h][1-8]|(?![\\p{L}0-9]))");
  private static final Pattern SIDE_AND_VERB =
      Pattern.compile("(?i)(?:['’]s)? (?:to move|to play|turn)");

  /** Finds a board that begins on the first of some lines, however it is written. */
  static @Nullable TextBoard find(List<TextLine> lines) {
    TextBoard diagram = Diagram.find(lines);
    return diagram != null ? diagram : findCells(lines);
  }

  /** Finds cells that follow each other, and may be wrapped onto the next lines. */
  static @Nullable TextBoard findCells(List<TextLine> lines) {
    String line = lines.get(0).text();
    int at = start(line);
    if (at < 0) {
      return null;
    }
    StringBuilder cells = new StringBuilder();
    int count = 1;
    at = collect(line, at, cells);
    while (cells.length() < 64 && at == line.length() && count < lines.size()) {
      String next = lines.get(count).text();
      if (segmentEnd(next, 0) < Math.min(ROW, 64 - cells.length()) || !fits(next, cells)) {
        break;
      }
      line = next;
      count++;
      at = collect(line, 0, cells);
    }
    String fault = null;
    if (cells.length() < 64) {
      fault = "a board is 64 cells and the side to move, but this one has " + cells.length();
    } else if (at > 3 && line.charAt(at - 2) == ' ' && line.charAt(at - 4) != ' ') {
      fault = "the board lacks a cell, or has no side to move";
    }
    return followedBy(cells.toString(), line.substring(at), count, fault);
  }

  /** Takes the side to move from the text after the last cell. */
  static TextBoard followedBy(String cells, String after, int lineCount, @Nullable String fault) {
    Matcher letter = SIDE.matcher(after);
    boolean sided = letter.lookingAt();
    String rest = sided ? after.substring(letter.end()) : after;
    Matcher verb = SIDE_AND_VERB.matcher(rest);
    rest = verb.lookingAt() ? rest.substring(verb.end()) : rest;
    return new TextBoard(
        cells,
        sided ? colour(letter.group(1)) : sideNamedIn(after),
        rest,
        lineCount,
        fault == null && hasMoreCells(rest)
            ? "the board has more than 64 cells and the side to move"
            : fault);
  }

  /** Whether the text after a board goes on with cells, or has another board before any comment. */
  private static boolean hasMoreCells(String rest) {
    String word = rest.trim().split("[\\s;]", 2)[0];
    boolean cells = !word.isEmpty() && !word.equals("--") && segmentEnd(word, 0) == word.length();
    return cells || start(rest.split("%", 2)[0]) >= 0;
  }

  /** Finds words such as "White to move". */
  static @Nullable Side sideNamedIn(String text) {
    Matcher words = TO_MOVE.matcher(text);
    if (!words.find()) {
      return null;
    }
    return colour(words.group(words.group(1) != null ? 1 : words.group(2) != null ? 2 : 3));
  }

  /** Returns what follows words such as "White to move", or nothing if there are none. */
  static String afterSideIn(String text) {
    Matcher words = TO_MOVE.matcher(text);
    return words.find() ? text.substring(words.end()) : "";
  }

  /** Reads a line that is only a colour, perhaps with moves after a semicolon. */
  static boolean isSide(String line) {
    Matcher letter = SIDE.matcher(line);
    return letter.lookingAt()
        && (letter.end() == line.length() || line.charAt(letter.end()) == ';');
  }

  Position position(@Nullable Side assumed) {
    Side mover = side == null ? assumed : side;
    if (fault != null) {
      throw new GameFormatException(fault);
    }
    if (mover == null) {
      throw GameFormatException.noSideToMove(
          "the board has no side to move: add X or O after its 64 cells");
    }
    return Position.parse(cells + (mover == Side.BLACK ? 'X' : 'O'));
  }

  private static Side colour(String name) {
    return name.equals("黒") || Notation.cell(name.charAt(0)) == 'X' ? Side.BLACK : Side.WHITE;
  }

  /** Returns where the cells of a board begin, or -1. */
  private static int start(String line) {
    for (int at = 0; at < line.length(); at++) {
      if (Notation.cell(line.charAt(at)) == 0 || (at > 0 && isWordly(line.charAt(at - 1)))) {
        continue;
      }
      int first = segmentEnd(line, at) - at;
      if (first == 1 && segmentEnd(line, at + first + 1) - (at + first + 1) >= ROW) {
        at += first; // A bullet or a dash before the board.
        continue;
      }
      StringBuilder cells = new StringBuilder();
      int end = collect(line, at, cells);
      String written = line.substring(at, end);
      boolean enough = cells.length() >= MIN_CELLS || (at == 0 && first > ROW);
      boolean mixed = cells.indexOf("X") >= 0 && cells.indexOf("-") >= 0;
      boolean discs =
          cells.indexOf("O") >= 0 || (cells.indexOf("X") >= 0 && !written.contains("*"));
      boolean whole = cells.length() == 64 && (mixed || isSide(line.substring(end)));
      if ((enough && discs) || (whole && segmentEnd(line, end) <= end + 1)) {
        return at;
      }
      at = Math.max(at + first, end) - 1;
    }
    return -1;
  }

  /** Adds cells up to the 64th, and returns the index after the last. Short words are no cells. */
  private static int collect(String line, int from, StringBuilder cells) {
    int end = from;
    int at = from;
    while (cells.length() < 64 && at < line.length()) {
      int stop = segmentEnd(line, at);
      if (stop == at || (stop - at < ROW && stop < line.length() && isWordly(line.charAt(stop)))) {
        break;
      }
      for (; at < stop && cells.length() < 64; at++) {
        cells.append(Notation.cell(line.charAt(at)));
      }
      end = at;
      while (at < line.length() && Character.isWhitespace(line.charAt(at))) {
        at++;
      }
    }
    return end;
  }

  /** Whether a line is short enough to be the rest of a board, and so is not the next board. */
  private static boolean fits(String line, StringBuilder cells) {
    return cells.length() + segmentEnd(line, 0) <= 65;
  }

  /** Returns the end of the cells that run together from an index, or of the first 66 of them. */
  private static int segmentEnd(String line, int from) {
    int at = from;
    while (at < line.length() && at - from < 66 && Notation.cell(line.charAt(at)) != 0) {
      at++;
    }
    return at;
  }

  private static boolean isWordly(char c) {
    return c <= 'z' && Character.isLetterOrDigit(c);
  }
}
