package io.github.othello4j.core.format.internal.csv;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.internal.Format;
import io.github.othello4j.core.format.internal.plain.Transcript;
import io.github.othello4j.core.format.internal.record.Detail;
import io.github.othello4j.core.format.internal.record.Labels;
import io.github.othello4j.core.format.internal.record.Outcome;
import io.github.othello4j.core.format.internal.record.RecordData;
import io.github.othello4j.core.format.internal.text.Preview;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table with one game a row: a column of transcripts, and perhaps names, date and result. */
public final class Csv extends Format implements Format.Writable {
  public Csv() {
    super("csv", "csv", Detail.LABELLED_GAME);
  }

  @Override
  public @Nullable Claim claim(Preview text) {
    for (boolean headed : List.of(true, false)) {
      CsvReader.Layout layout = TableFinder.find(text, headed);
      if (layout != null) {
        Evidence evidence = headed ? Evidence.HEADER : Evidence.ROW;
        return new Claim(evidence, text.index(), in -> new CsvReader(in, layout, headed));
      }
    }
    return null;
  }

  @Override
  public String header() {
    return CsvReader.OWN_HEADER;
  }

  @Override
  public String write(RecordData record) {
    Labels labels = record.labels();
    return Stream.of(
            labels.black(),
            labels.white(),
            labels.event(),
            labels.date(),
            result(record.outcome()),
            new Transcript().write(record))
        .map(CsvRow::cell)
        .collect(Collectors.joining(","));
  }

  /** Not 12-30, which a spreadsheet would turn into a date. */
  private static String result(Outcome outcome) {
    Integer margin = outcome.margin();
    if (outcome.winner() == null) {
      return margin == null ? "" : "draw";
    }
    return (outcome.winner() == Side.BLACK ? "B+" : "W+")
        + (margin == null ? "" : Math.abs(margin));
  }
}
