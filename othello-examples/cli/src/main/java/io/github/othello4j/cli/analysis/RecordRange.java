package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Record numbers from first to last, both included, counted from 1. */
record RecordRange(long first, long last) {
  static final RecordRange ALL = new RecordRange(1, Long.MAX_VALUE);

  private static final Pattern TEXT = Pattern.compile("(\\d{1,18})(-(\\d{1,18})?)?");

  /** Reads {@code 3}, {@code 3-7}, or {@code 3-} for the rest. */
  static RecordRange parse(String text) {
    Matcher parts = TEXT.matcher(text);
    if (parts.matches()) {
      long first = Long.parseLong(parts.group(1));
      long unstated = parts.group(2) == null ? first : Long.MAX_VALUE;
      long last = parts.group(3) == null ? unstated : Long.parseLong(parts.group(3));
      if (first >= 1 && last >= first) {
        return new RecordRange(first, last);
      }
    }
    throw new IllegalArgumentException(
        "'" + text + "' is not a range such as 3, 3-7 or 3-, counted from 1");
  }

  /** The records of a file that lie in this range, all of which must be there. */
  List<GameRecord> read(Path file, InputOptions input) throws IOException {
    List<GameRecord> records = new ArrayList<>();
    long count = 0;
    try (GameInput reader = input.open(file)) {
      for (GameRecord record : reader) {
        if (++count >= first) {
          records.add(record);
        }
        if (count == last) {
          return records;
        }
      }
    }
    if (records.isEmpty() || last != Long.MAX_VALUE) {
      long missing = records.isEmpty() ? first : last;
      throw new IllegalArgumentException(
          file + " has no record " + missing + ": it holds " + count);
    }
    return records;
  }
}
