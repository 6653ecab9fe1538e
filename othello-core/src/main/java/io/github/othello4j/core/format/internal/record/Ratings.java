package io.github.othello4j.core.format.internal.record;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Side;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * The players' ratings as a file spells them. They are parsed when asked for, so that an odd one
 * does not keep a game from being read. An empty text is unknown.
 */
public record Ratings(String black, String white) {
  public static final Ratings NONE = new Ratings("", "");

  /** What spreadsheets, R and pandas write for a missing number, and players for no rating. */
  private static final List<String> MISSING = List.of("-", "na", "n/a", "#n/a", "nan", "unrated");

  public static Ratings of(String black, String white) {
    return new Ratings(known(black), known(white));
  }

  private static String known(String cell) {
    String text = Labels.oneLine(cell);
    return MISSING.contains(text.toLowerCase(Locale.ROOT)) ? "" : text;
  }

  /** Rounded to a whole number. Decimals may follow a point or a comma. */
  public OptionalInt of(Side side) {
    String text = side == Side.BLACK ? black : white;
    if (text.isEmpty()) {
      return OptionalInt.empty();
    }
    String rating = side + "'s rating " + quote(text);
    if (!text.matches("-?[0-9]{1,9}([.,][0-9]+)?")) {
      throw new FormatFault(rating + " is not a number such as 1650");
    }
    if (text.matches("-?[0-9]{1,3}[.,][0-9]{3}")) {
      throw new FormatFault(rating + " may have a thousands separator: write it as in 1650");
    }
    return OptionalInt.of((int) Math.round(Double.parseDouble(text.replace(',', '.'))));
  }
}
