package io.github.othello4j.core.format.internal.record;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Side;
import java.util.OptionalInt;

/**
 * The players' ratings as a file spells them. They are parsed when asked for, so that an odd one
 * does not keep a game from being read. An empty text is unknown.
 */
public record Ratings(String black, String white) {
  public static final Ratings NONE = new Ratings("", "");

  public static Ratings of(String black, String white) {
    return new Ratings(Labels.oneLine(black), Labels.oneLine(white));
  }

  /** Rounded to a whole number. */
  public OptionalInt of(Side side) {
    String text = side == Side.BLACK ? black : white;
    if (text.isEmpty()) {
      return OptionalInt.empty();
    }
    // 1.650 may have a thousands separator, so three decimals are refused.
    if (!text.matches("-?[0-9]{1,9}(\\.[0-9]+)?") || text.matches("-?[0-9]{1,3}\\.[0-9]{3}")) {
      throw new FormatFault(side + "'s rating " + quote(text) + " is not a number such as 1650");
    }
    return OptionalInt.of((int) Math.round(Double.parseDouble(text)));
  }
}
