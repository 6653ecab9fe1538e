package io.github.othello4j.core.format.internal.csv;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.RecordSource;
import io.github.othello4j.core.format.internal.plain.Transcript;
import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.record.ResultText;
import io.github.othello4j.core.format.internal.text.Lines;
import io.github.othello4j.core.format.internal.text.TextInput;
import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.notation.Characters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Makes records of a table's rows. */
final class CsvReader implements RecordSource {
  private final TextInput in;
  private final CsvLayout layout;
  private final int black;
  private final int white;
  private final int event;
  private final int date;
  private final int result;

  CsvReader(TextInput in, CsvLayout layout) {
    this.in = in;
    this.layout = layout;
    black = layout.indexOf(Column.BLACK);
    white = layout.indexOf(Column.WHITE);
    event = layout.indexOf(Column.EVENT);
    date = layout.indexOf(Column.DATE);
    result = layout.indexOf(Column.RESULT, Column.WINNER, Column.SCORE);
    reportUnreadColumns();
  }

  @Override
  public @Nullable RecordData next() throws IOException {
    in.finishLine();
    while (in.peek() != TextInput.END) {
      in.beginRecord();
      List<String> cells = readRow();
      if (!cells.isEmpty() && isRemark(cells)) {
        in.reportComment(String.join(" ", cells));
      } else if (!cells.isEmpty() && !cells.equals(layout.header())) {
        return decode(cells);
      }
    }
    return null;
  }

  private void reportUnreadColumns() {
    List<Integer> read = List.of(black, white, event, date, result, layout.movesColumn());
    List<String> unread = new ArrayList<>();
    for (int column = 0; column < layout.header().size(); column++) {
      if (!read.contains(column) && !layout.header().get(column).isEmpty()) {
        unread.add(Messages.quote(layout.header().get(column)));
      }
    }
    if (layout.header().isEmpty()) {
      in.warnings()
          .add(
              "the table has no header, so only its moves are read; name its columns as in "
                  + CsvLayout.HEADER);
    } else if (layout.isAssumed()) {
      in.warnings()
          .add("the table has no header, so its columns are taken for " + CsvLayout.HEADER);
    } else if (!unread.isEmpty()) {
      in.warnings().add("these columns are not read: " + String.join(", ", unread));
    }
  }

  private List<String> readRow() throws IOException {
    CsvRow row = new CsvRow(layout.separator());
    boolean complete = false;
    while (!complete && in.peek() != TextInput.END) {
      complete = row.add(in.readLine());
    }
    if (!row.isSound()) {
      throw new FormatFault("a quote that opens a cell is not closed at its end");
    }
    return row.cells();
  }

  /** A comment, a sum or a row of dashes. A name may look like one, so it must have no moves. */
  private boolean isRemark(List<String> cells) {
    String first = cells.get(0).toLowerCase(Locale.ROOT);
    return (cells.size() == 1 || isRule(CsvRow.cellAt(cells, layout.movesColumn())))
        && (Lines.isComment(first)
            || List.of("total", "total:", "totals", "totals:").contains(first)
            || cells.stream().allMatch(CsvReader::isRule));
  }

  private static boolean isRule(String cell) {
    return Characters.isAllOf(cell, "-:");
  }

  private RecordData decode(List<String> cells) {
    if (cells.size() > layout.width()) {
      throw new FormatFault(
          "the row has "
              + cells.size()
              + " cells and the table "
              + layout.width()
              + " columns: quote a cell that holds the separator");
    }
    String moves = CsvRow.cellAt(cells, layout.movesColumn());
    if (moves.isEmpty()) {
      throw new FormatFault("column " + (layout.movesColumn() + 1) + " holds no moves");
    }
    Labels labels =
        Labels.of(
            CsvRow.cellAt(cells, black),
            CsvRow.cellAt(cells, white),
            CsvRow.cellAt(cells, event),
            CsvRow.cellAt(cells, date));
    RecordData game = Transcript.parse(moves);
    return game.with(labels).with(outcome(CsvRow.cellAt(cells, result), labels, game.game()));
  }

  /** A table may also give just the winner's colour or name. */
  private Outcome outcome(String text, Labels labels, Game game) {
    boolean blackWon = text.equalsIgnoreCase("black") || text.equals(labels.black());
    boolean whiteWon = text.equalsIgnoreCase("white") || text.equals(labels.white());
    if (blackWon != whiteWon
        && !ResultText.isCode(text)
        && !ResultText.parse(text, game).isKnown()) {
      return Outcome.wonBy(blackWon ? Side.BLACK : Side.WHITE);
    }
    return ResultText.read(text, game, in::warn);
  }
}
