package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Notation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A table's separator, its header if it has one, and which column holds the moves.
 *
 * @param isAssumed whether the header is the library's own, given to a table that has none
 */
record CsvLayout(
    char separator, List<String> header, int width, int movesColumn, boolean isAssumed) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final Pattern MOVES_NAME =
      Pattern.compile("(?:game)?(?:moves|transcript)|movelist");
  private static final Pattern OTHER_NAME =
      Pattern.compile("(?:player)?(?:black|white)(?:player)?(?:name)?|result|winner");
  private static final List<String> OUR_HEADER = List.of(Csv.HEADER.split(",", -1));
  private static final int ROWS_SEEN = 8;
  private static final Pattern LEAD = Pattern.compile("(?i)[bw]\\+[0-9]*|draw");
  private static final Pattern RESULT = Pattern.compile(LEAD + "|black|white|" + PgnScanner.RESULT);
  private static final Pattern ENDS_WITH_MOVE =
      Pattern.compile("(?i)[^a-z0-9](?:d3|c4|f5|e6)(?:\\s*+[a-h][1-8]){0,59}+$");
  private static final Pattern SQUARE_IN_WORD =
      Pattern.compile("(?i)\\S[a-h][1-8]|[a-h][1-8](?:\\S| [a-h][1-8])");
  private static final Pattern BEGINS_WITH_MOVE =
      Pattern.compile(
          "(?i)(?:[0-9]{1,3}[.)]\\s*+)?[a-h][1-8](?:$|:|[\\s,;-]*+(?:[0-9]{1,3}[.)]\\s*+)?[a-h][1-8])");
  private static final Pattern SCRAP = Pattern.compile("(?i).?[a-z][0-9].*|[a-z].?|pass|--");

  /** Recognises a header by its names, or by the first of the rows below it. */
  static Optional<CsvLayout> withHeader(String line, List<String> below) {
    for (char separator : SEPARATORS) {
      List<String> header = split(line, separator);
      if (filled(header) < 2 || !movesIn(header).isEmpty()) {
        continue;
      }
      List<List<String>> rows = rows(below, separator);
      List<String> row = rows.isEmpty() ? List.of() : rows.get(0);
      List<Integer> moves = movesIn(row);
      int named = indexOf(header, MOVES_NAME);
      boolean squares = moves.size() > 1 && moves.stream().allMatch(i -> row.get(i).length() == 2);
      if (squares && (named < 0 || moves.size() == row.size())) {
        continue; // A title or a score sheet's heading, over one game with a move in each cell.
      }
      boolean known = indexOf(header, OTHER_NAME) >= 0;
      if (named >= 0
          && (known || rows.isEmpty() || rows.stream().anyMatch(cells -> cells.size() > 1))) {
        boolean counts = named < row.size() && row.get(named).matches("[0-9]+");
        if (!counts || moves.isEmpty()) {
          return Optional.of(new CsvLayout(separator, header, header.size(), named, false));
        }
      }
      if (!moves.isEmpty() && moves.size() < filled(row) && row.size() <= header.size()) {
        int longest = Collections.max(moves, Comparator.comparing(i -> row.get(i).length()));
        if (!isDamagedRow(header, longest)
            && (known || isRow(row, longest, rows.subList(1, rows.size())))) {
          return Optional.of(new CsvLayout(separator, header, header.size(), longest, false));
        }
      }
    }
    return Optional.empty();
  }

  /** Recognises a row of data: one cell of moves and other cells; or a damaged row above one. */
  static Optional<CsvLayout> withoutHeader(String line, List<String> below) {
    for (char separator : SEPARATORS) {
      List<String> first = split(line, separator);
      if (filled(first) < 2) {
        continue;
      }
      List<List<String>> rows = rows(below, separator);
      rows.add(0, first);
      // Empty cells at the end of the first row are columns too.
      int width = first.size();
      for (int at = line.length() - 1; line.charAt(at) == separator; at--) {
        width++;
      }
      for (int i = 0; i < rows.size() && rows.get(i).size() <= width; i++) {
        List<String> row = rows.get(i);
        List<Integer> moves = movesIn(row);
        if (moves.isEmpty()) {
          continue;
        }
        int column = moves.get(0);
        boolean ours = isOurs(row, column);
        boolean data = i == 0 || (isDamagedRow(first, column) && column < width);
        boolean sound = moves.size() == 1 && filled(row) > 1 && row.get(column).length() > 2;
        if (data && (ours || (sound && isRow(row, column, rows.subList(i + 1, rows.size()))))) {
          return Optional.of(
              new CsvLayout(separator, ours ? OUR_HEADER : List.of(), width, column, ours));
        }
        break;
      }
    }
    return Optional.empty();
  }

  /** Returns the first column whose name matches, given in lower-case letters alone; or -1. */
  int column(String names) {
    return indexOf(header, Pattern.compile(names));
  }

  private static int indexOf(List<String> header, Pattern names) {
    for (int i = 0; i < header.size(); i++) {
      if (names
          .matcher(header.get(i).toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""))
          .matches()) {
        return i;
      }
    }
    return -1;
  }

  private static List<Integer> movesIn(List<String> row) {
    List<Integer> columns = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      String cell = Notation.plain(row.get(i));
      if (BEGINS_WITH_MOVE.matcher(cell).lookingAt() || Lines.startsWithBoard(cell)) {
        columns.add(i);
      }
    }
    return columns;
  }

  /** Whether each cell of a row suits the column that the library writes there. */
  private static boolean isOurs(List<String> row, int movesColumn) {
    return row.size() == OUR_HEADER.size()
        && movesColumn == row.size() - 1
        && row.subList(0, 2).stream().noneMatch(name -> name.matches("[-./0-9]++"))
        && row.get(3).matches("|\\D*+[0-9].*")
        && (row.get(movesColumn - 1).isEmpty()
            || RESULT.matcher(row.get(movesColumn - 1)).matches());
  }

  /** No column's name is a result, and none over the moves has a square in it. */
  private static boolean isDamagedRow(List<String> cells, int movesColumn) {
    return (movesColumn < cells.size() && SQUARE_IN_WORD.matcher(cells.get(movesColumn)).find())
        || (movesColumn > 0
            && movesColumn <= cells.size()
            && LEAD.matcher(cells.get(movesColumn - 1)).matches());
  }

  /** Tells a row from a sentence with a comma, and from a transcript with commas in it. */
  private static boolean isRow(List<String> row, int movesColumn, List<List<String>> below) {
    boolean alone = below.isEmpty() || movesIn(below.get(0)).isEmpty();
    boolean sentence =
        row.size() == 2
            && row.get(1 - movesColumn).contains(" ")
            && new TextLine(String.join(": ", row)).looksLikeMoves();
    if ((alone && sentence) || (!below.isEmpty() && below.get(0).size() == 1)) {
      return false;
    }
    if (movesColumn > 0 && ENDS_WITH_MOVE.matcher(row.get(movesColumn - 1)).find()) {
      return false;
    }
    return movesColumn + 1 == row.size() || !SCRAP.matcher(row.get(movesColumn + 1)).matches();
  }

  /** Returns the first rows of some lines, without blank ones and comments. */
  private static List<List<String>> rows(List<String> lines, char separator) {
    List<List<String>> rows = new ArrayList<>();
    int at = 0;
    while (at < lines.size() && rows.size() < ROWS_SEEN) {
      CsvRow row = new CsvRow(separator);
      String first = lines.get(at);
      boolean complete = false;
      while (!complete && at < lines.size()) {
        complete = row.add(lines.get(at++));
      }
      if (!Lines.isBlank(first)
          && !(Lines.isComment(first.trim())
              && movesIn(row.cells()).isEmpty()
              && indexOf(row.cells(), MOVES_NAME) < 0)) {
        rows.add(row.cells());
      }
    }
    return rows;
  }

  private static long filled(List<String> row) {
    return row.stream().filter(cell -> !cell.isEmpty()).count();
  }

  private static List<String> split(String line, char separator) {
    CsvRow row = new CsvRow(separator);
    row.add(line);
    return row.cells();
  }
}
