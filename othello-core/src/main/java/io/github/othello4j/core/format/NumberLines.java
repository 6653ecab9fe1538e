package io.github.othello4j.core.format;

import io.github.othello4j.core.internal.Messages;
import io.github.othello4j.core.internal.Notation;
import java.util.regex.Pattern;

/** Lines of numbers: triples, 64-digit boards, and those that no format explains. */
final class NumberLines {
  /** A line of fewer digits among other text may be a date or a telephone number. */
  static final int MIN_DIGITS_IN_TEXT = 15;

  /** So many digits make the error about numbers, in a text that holds no record. */
  static final int MIN_DIGITS_ALONE = 5;

  private static final Pattern NUMBERS = Pattern.compile("[-+0-9.\\s,;|\"()\\[\\]]*+");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|\"()\\[\\]]+");

  private NumberLines() {}

  static String withoutSeparators(String line) {
    return SEPARATORS.matcher(Notation.plain(line)).replaceAll("");
  }

  static long countDigits(String line) {
    return line.chars().filter(Character::isDigit).count();
  }

  /** Whether a line is only numbers, with at least so many digits. */
  static boolean isNumbers(String line, int digits) {
    return NUMBERS.matcher(line).matches() && countDigits(line) >= digits;
  }

  static GameFormatException unexplained(String line) {
    return new GameFormatException(
        Messages.quote(line)
            + " has numbers, but no column of moves, c x y triples, 64-digit board or grid of moves");
  }
}
