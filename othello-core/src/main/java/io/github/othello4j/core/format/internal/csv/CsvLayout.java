package io.github.othello4j.core.format.internal.csv;

import java.util.Arrays;
import java.util.List;

/**
 * A table's separator, its header if it has one, and which column holds the moves.
 *
 * @param isAssumed whether the header is the library's own, given to a table that has none
 */
record CsvLayout(
    char separator, List<String> header, int width, int movesColumn, boolean isAssumed) {
  static final List<String> OWN_COLUMNS =
      List.of("black", "white", "event", "date", "result", "moves");
  static final String HEADER = String.join(",", OWN_COLUMNS);

  /** Returns the index of the first of some columns that the table has, or -1. */
  int indexOf(Column... choices) {
    return Arrays.stream(choices)
        .mapToInt(c -> c.in(header))
        .filter(i -> i >= 0)
        .findFirst()
        .orElse(-1);
  }
}
