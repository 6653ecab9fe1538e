package io.github.othello4j.cli.input;

import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Record numbers, counted from 1.
 *
 * @param first the first in the range
 * @param last the last in it; the largest long for the rest of a file
 */
public record RecordRange(long first, long last) {
  /** Every record. */
  public static final RecordRange ALL = new RecordRange(1, Long.MAX_VALUE);

  private static final Pattern TEXT = Pattern.compile("(\\d{1,18})(-(\\d{1,18})?)?");

  /**
   * {@return the range in a text}
   *
   * @param text {@code 3}, {@code 3-7}, {@code 3-} for the rest, or {@code all}
   */
  public static RecordRange parse(String text) {
    if (text.equalsIgnoreCase("all")) {
      return ALL;
    }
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
        "'" + text + "' is not a range such as 3, 3-7, 3- or all, counted from 1");
  }

  /**
   * {@return the records of a file that lie in this range, all of which must be there}
   *
   * @param file in any format
   * @param input how to read it
   * @throws IOException if it cannot be read
   */
  public List<GameRecord> read(Path file, InputOptions input) throws IOException {
    List<GameRecord> records = new ArrayList<>();
    long count = 0;
    try (GameInput reader = input.open(file)) {
      for (GameRecord record : reader) {
        if (++count >= first) {
          records.add(record);
        }
        if (count == last) {
          break;
        }
      }
    }
    requireIn(file, count);
    return records;
  }

  /**
   * Throws unless a file reaches to the end of this range, or into one without an end.
   *
   * @param file for the message
   * @param count how many records it was found to hold
   */
  public void requireIn(Path file, long count) {
    long needed = count < first || last == Long.MAX_VALUE ? first : last;
    if (count < needed) {
      throw new IllegalArgumentException(file + " has no record " + needed + ": it holds " + count);
    }
  }
}
