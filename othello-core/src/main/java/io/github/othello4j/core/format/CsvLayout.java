package io.github.othello4j.core.format;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table's separator, its header if it has one, and which column holds the moves. */
record CsvLayout(char separator, List<String> header, int width, int movesColumn) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final Pattern MOVES_NAME =
      Pattern.compile("(?:game)?(?:moves|transcript)|movelist");
  private static final Pattern BEGINS_WITH_MOVE =
      Pattern.compile(
          "(?i)(?:[0-9]{1,3}[.)]\\s*+)?[a-h][1-8](?:$|:|[\\s,;-]*+(?:[0-9]{1,3}[.)]\\s*+)?[a-h][1-8])");
  private static final Pattern SCRAP = Pattern.compile("(?i).?[a-z][0-9].*|[a-z].?|pass|--");

  /** Recognises a header by the row below it, which is empty at the end of the file. */
  static Optional<CsvLayout> withHeader(String line, String below) {
    for (char separator : SEPARATORS) {
      List<String> header = split(line, separator);
      if (filled(header) < 2 || !movesIn(header).isEmpty()) {
        continue;
      }
      List<String> row = split(below, separator);
      List<Integer> moves = movesIn(row);
      if (moves.size() > 1 && moves.size() == row.size() && row.get(0).length() == 2) {
        continue; // A title, over a transcript with this separator between its moves.
      }
      int named = indexOf(header, MOVES_NAME);
      if (named >= 0 && (below.isEmpty() || below.indexOf(separator) >= 0)) {
        boolean counts = named < row.size() && row.get(named).matches("[0-9]+");
        if (!counts || moves.isEmpty()) {
          return Optional.of(new CsvLayout(separator, header, header.size(), named));
        }
      }
      if (!moves.isEmpty() && moves.size() < filled(row) && row.size() <= header.size()) {
        int longest =
            moves.stream().max(Comparator.comparing(i -> row.get(i).length())).orElseThrow();
        if (!isScrap(row, longest + 1)) {
          return Optional.of(new CsvLayout(separator, header, header.size(), longest));
        }
      }
    }
    return Optional.empty();
  }

  /** Recognises a row of data: one cell of moves, and others that are not scraps of moves. */
  static Optional<CsvLayout> withoutHeader(String line) {
    for (char separator : SEPARATORS) {
      List<String> row = split(line, separator);
      List<Integer> moves = movesIn(row);
      if (moves.size() == 1
          && filled(row) > 1
          && row.get(moves.get(0)).length() > 2
          && !isScrap(row, moves.get(0) + 1)) {
        // Empty cells at the end of the first row are columns too.
        int width =
            row.size() + line.length() - line.replaceFirst("[" + separator + "]+$", "").length();
        return Optional.of(new CsvLayout(separator, List.of(), width, moves.get(0)));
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
    return IntStream.range(0, row.size())
        .filter(
            i ->
                BEGINS_WITH_MOVE.matcher(row.get(i)).lookingAt()
                    || Lines.startsWithBoard(row.get(i)))
        .boxed()
        .toList();
  }

  /** Whether a cell may be the damaged rest of a transcript with commas between its moves. */
  private static boolean isScrap(List<String> row, int column) {
    return column < row.size() && SCRAP.matcher(row.get(column)).matches();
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
