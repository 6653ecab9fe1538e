package io.github.othello4j.core.format.internal.text;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.format.internal.record.FormatFault;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.regex.Pattern;

/**
 * Lines of numbers: the records of the formats that are all digits, and lists that none explains.
 */
public final class NumberLines {
  /** Among other text, a line of fewer digits may be a date or a telephone number. */
  private static final int MIN_DIGITS_IN_TEXT = 15;

  /** If no record is found, a line with at least this many digits gets the error about numbers. */
  private static final int MIN_DIGITS_ALONE = 5;

  private static final String SEPARATORS = ",;|\"()[]";
  private static final Pattern DATE_OR_TIME =
      Pattern.compile("[12][09][0-9]{2}(?:$|[-./ ])|[0-9]++[:/][0-9]");

  private NumberLines() {}

  public static String withoutSeparators(String line) {
    return Characters.keep(
        Characters.plain(line), c -> !Character.isWhitespace(c) && SEPARATORS.indexOf(c) < 0);
  }

  /** Returns a line without separators if it is then over 90% digits, else an empty text. */
  public static String digitsOf(TextLine line) {
    String digits = withoutSeparators(line.text());
    return countDigits(digits) > 0.9 * digits.length() ? digits : "";
  }

  /** Whether a line is only numbers, and too many to be skipped among other text. */
  public static boolean isLongList(String line) {
    return isList(line, MIN_DIGITS_IN_TEXT);
  }

  /** Whether a line is only numbers, and enough to be named if the text holds no record. */
  public static boolean isShortList(String line) {
    return isList(line, MIN_DIGITS_ALONE);
  }

  public static FormatFault unexplained(String line) {
    return new FormatFault(
        quote(line)
            + " has numbers, but no column of moves, c x y triples, 64-digit board or grid of moves");
  }

  /**
   * Returns the index of the line where the records begin, given that the present line is one. A
   * line of mostly digits above it is a damaged record, unless it is a title or a date.
   */
  public static int firstRecord(Preview text) {
    for (int i = 0; i < text.index(); i++) {
      TextLine line = text.above().get(i);
      String digits = withoutSeparators(line.text());
      boolean title =
          Lines.isComment(digits)
              || TextLine.of(digits).hasWord()
              || DATE_OR_TIME.matcher(line.text()).lookingAt();
      if (!title && 2 * countDigits(digits) > digits.length()) {
        return i;
      }
    }
    return text.index();
  }

  private static boolean isList(String line, int digits) {
    return countDigits(line) >= digits
        && Characters.isAllOf(withoutSeparators(line), "+-.0123456789");
  }

  private static long countDigits(String line) {
    return line.chars().filter(Characters::isDigit).count();
  }
}
