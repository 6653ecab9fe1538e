package io.github.othello4j.cli.studies;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.cli.output.Progress;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Results as they are computed: JSON lines at once, or a Markdown table on closing. So an
 * interrupted study prints the rows that it has.
 */
final class ResultTable implements AutoCloseable {
  private record Line(String table, @JsonUnwrapped Record result) {}

  private final String name;
  private final boolean json;
  private final PrintWriter out;
  private final Progress progress;
  private final List<List<String>> rows = new ArrayList<>();

  ResultTable(String name, String[] headings, boolean json, PrintWriter out, Progress progress) {
    this.name = name;
    this.json = json;
    this.out = out;
    this.progress = progress;
    rows.add(List.of(headings));
  }

  /** A share from 0 to 1 in per cent, or a dash for NaN. */
  static String percent(double share) {
    return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.1f", 100 * share);
  }

  Progress progress() {
    return progress;
  }

  /** Under {@code --json}, prints the table's name and then a record's fields. */
  void emit(Record result) {
    if (json) {
      out.println(Json.line(new Line(name, result)));
    }
  }

  /** Reports a row for people. */
  void row(List<?> cells) {
    rows.add(cells.stream().map(String::valueOf).toList());
  }

  @Override
  public void close() {
    progress.close();
    if (json || rows.size() == 1) {
      return;
    }
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0));
    rows.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder("|");
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        line.append(' ')
            .append(cell)
            .append(" ".repeat(widths[column] - cell.length()))
            .append(" |");
      }
      out.println(line);
    }
    out.println();
  }
}
