package io.github.othello4j.core.format;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table with one game a row: a column of transcripts, and perhaps names, date and result. */
final class Csv implements RecordSource {
  static final String HEADER = "black,white,event,date,result,moves";

  private final TextInput in;
  private final CsvLayout layout;
  private final int black;
  private final int white;
  private final int event;
  private final int date;
  private final int result;

  Csv(TextInput in, CsvLayout layout) {
    this.in = in;
    this.layout = layout;
    black = layout.column("(?:player)?black(?:player)?(?:name)?");
    white = layout.column("(?:player)?white(?:player)?(?:name)?");
    event = layout.column("(?:event|tournament)(?:name)?");
    date = layout.column("date|year");
    result = layout.column("result") >= 0 ? layout.column("result") : layout.column("winner|score");
    reportUnreadColumns();
  }

  @Override
  public GameFormat format() {
    return GameFormat.CSV;
  }

  @Override
  public @Nullable GameRecord next() throws IOException {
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
                  + HEADER);
    } else if (layout.isAssumed()) {
      in.warnings().add("the table has no header, so its columns are taken for " + HEADER);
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
      throw new GameFormatException("a quote that opens a cell is not closed at its end");
    }
    return row.cells();
  }

  /** A comment, a sum or a row of dashes. A name may look like one, so it must have no moves. */
  private boolean isRemark(List<String> cells) {
    boolean noMoves = cells.size() == 1 || cell(cells, layout.movesColumn()).matches(":?-*+:?");
    return noMoves
        && (Lines.isComment(cells.get(0))
            || cells.get(0).matches("(?i)totals?:?")
            || String.join("", cells).matches("[-:]*+"));
  }

  private GameRecord decode(List<String> cells) {
    if (cells.size() > layout.width()) {
      throw new GameFormatException(
          "the row has "
              + cells.size()
              + " cells and the table "
              + layout.width()
              + " columns: quote a cell that holds the separator");
    }
    String moves = cell(cells, layout.movesColumn());
    if (moves.isEmpty()) {
      throw new GameFormatException("column " + (layout.movesColumn() + 1) + " holds no moves");
    }
    Labels labels =
        Labels.of(cell(cells, black), cell(cells, white), cell(cells, event), cell(cells, date));
    GameRecord game = Transcripts.parse(moves);
    return game.describedBy(labels, outcome(cell(cells, result), labels, game));
  }

  /** A table may also give just the winner's colour or name. */
  private Outcome outcome(String text, Labels labels, GameRecord game) {
    boolean blackWon = text.equalsIgnoreCase("black") || text.equals(labels.black());
    boolean whiteWon = text.equalsIgnoreCase("white") || text.equals(labels.white());
    if (blackWon != whiteWon
        && !text.matches("-?[0-9]?")
        && Outcome.parse(text).equals(Outcome.UNKNOWN)) {
      return Outcome.wonBy(blackWon ? Side.BLACK : Side.WHITE);
    }
    return Outcome.read(text, game.game(), in::warn);
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  static String write(GameRecord record) {
    Labels labels = record.labels();
    return Stream.of(
            labels.black(),
            labels.white(),
            labels.event(),
            labels.date(),
            result(record),
            Transcripts.write(record))
        .map(CsvRow::cell)
        .collect(Collectors.joining(","));
  }

  /** Not 12-30, which a spreadsheet would turn into a date. */
  private static String result(GameRecord record) {
    String margin =
        record.margin(Side.BLACK).isPresent()
            ? "" + Math.abs(record.margin(Side.BLACK).getAsInt())
            : "";
    return record
        .winner()
        .map(side -> (side == Side.BLACK ? "B+" : "W+") + margin)
        .orElse(margin.isEmpty() ? "" : "draw");
  }
}
