package io.github.othello4j.core.format.internal.csv;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.plain.Transcript;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.Ratings;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes records of a table's rows. */
final class CsvReader implements RecordSource {
  /** The columns that the library writes. */
  static final List<String> OWN_COLUMNS =
      List.of("black", "white", "event", "date", "result", "moves");

  static final String OWN_HEADER = String.join(",", OWN_COLUMNS);

  /** A table's separator, its header or an empty list, and which column holds the moves. */
  record Layout(char separator, List<String> header, int width, int moves) {}

  private final TextInput in;
  private final Layout layout;
  private final Map<Column, Integer> columns = new HashMap<>();
  private boolean atHeader;

  /**
   * Warns of what will not be read.
   *
   * @param headed whether the text is at the header; if not, any that the layout has is assumed
   */
  CsvReader(TextInput in, Layout layout, boolean headed) {
    this.in = in;
    this.layout = layout;
    atHeader = headed;
    List<String> header = layout.header();
    for (Column column :
        List.of(
            Column.BLACK,
            Column.WHITE,
            Column.BLACK_RATING,
            Column.WHITE_RATING,
            Column.EVENT,
            Column.DATE)) {
      columns.put(column, column.in(header));
    }
    Stream<Column> results = Stream.of(Column.RESULT, Column.WINNER, Column.SCORE);
    columns.put(
        Column.RESULT, results.map(c -> c.in(header)).filter(i -> i >= 0).findFirst().orElse(-1));
    columns.put(Column.MOVES, layout.moves());
    String unread =
        IntStream.range(0, header.size())
            .filter(i -> !columns.containsValue(i) && !header.get(i).isEmpty())
            .mapToObj(i -> quote(header.get(i)))
            .collect(Collectors.joining(", "));
    if (!headed) {
      String taken =
          header.isEmpty()
              ? "only its moves are read; name its columns as in "
              : "its columns are taken for ";
      in.warnings().add("the table has no header, so " + taken + OWN_HEADER);
    } else if (!unread.isEmpty()) {
      in.warnings().add("these columns are not read: " + unread);
    }
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    if (atHeader) {
      in.skipLine();
      atHeader = false;
    }
    in.finishLine();
    while (!in.atEnd()) {
      in.beginRecord();
      CsvRow row = new CsvRow(layout.separator());
      do {
        row.add(in.readLine());
      } while (row.isOpen() && !in.atEnd());
      if (!row.isSound()) {
        throw new FormatFault("a quote that opens a cell is not closed at its end");
      }
      List<String> cells = row.cells();
      if (!cells.isEmpty() && isRemark(cells)) {
        in.reportSkipped(String.join(" ", cells));
      } else if (!cells.isEmpty() && !cells.equals(layout.header())) {
        return decode(cells);
      }
    }
    return null;
  }

  /** A comment, a sum or a row of dashes. A name may look like one, so it must have no moves. */
  private boolean isRemark(List<String> cells) {
    String first = cells.get(0).toLowerCase(Locale.ROOT);
    return (cells.size() == 1 || Characters.isAllOf(cell(cells, Column.MOVES), "-:"))
        && (Lines.isComment(first)
            || List.of("total", "total:", "totals", "totals:").contains(first)
            || Characters.isAllOf(String.join("", cells), "-:"));
  }

  private RecordData decode(List<String> cells) {
    if (cells.size() > layout.width()) {
      String sizes = cells.size() + " cells and the table " + layout.width() + " columns";
      throw new FormatFault("the row has " + sizes + ": quote a cell that holds the separator");
    }
    if (cell(cells, Column.MOVES).isEmpty()) {
      throw new FormatFault("column " + (layout.moves() + 1) + " holds no moves");
    }
    Labels labels =
        Labels.of(
            cell(cells, Column.BLACK),
            cell(cells, Column.WHITE),
            cell(cells, Column.EVENT),
            cell(cells, Column.DATE));
    RecordData game = Transcript.parse(cell(cells, Column.MOVES));
    Ratings ratings =
        Ratings.of(cell(cells, Column.BLACK_RATING), cell(cells, Column.WHITE_RATING));
    return game.with(labels)
        .with(ratings)
        .with(outcome(cell(cells, Column.RESULT), labels, game.game()));
  }

  /** A table may also give just the winner's colour or name. */
  private Outcome outcome(String text, Labels labels, Game game) {
    boolean blackWon = text.equalsIgnoreCase("black") || text.equals(labels.black());
    boolean whiteWon = text.equalsIgnoreCase("white") || text.equals(labels.white());
    return blackWon != whiteWon && !ResultText.isCode(text) && !ResultText.isResult(text)
        ? Outcome.wonBy(blackWon ? Side.BLACK : Side.WHITE)
        : ResultText.read(text, game, in::warn);
  }

  private String cell(List<String> cells, Column column) {
    return CsvRow.cellAt(cells, columns.getOrDefault(column, -1));
  }
}
