package io.github.othello4j.core.format.internal.plain;

import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.notation.CellLexer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a text says of the side to move.
 *
 * @param side null if it says nothing
 * @param anti whether the word "anti" follows the side
 * @param rest the text after both
 */
record Turn(@Nullable Side side, boolean anti, String rest) {
  static final Turn UNKNOWN = new Turn(null, false, "");

  private static final String NAME = "(black|white|[xo*●○])";
  private static final String VERB = "(?:['’]s)?(?: \\(.\\))? (?:to move|to play|turn)";
  private static final Pattern PHRASE =
      Pattern.compile(
          ("(?i)(?<!\\p{L})" + NAME + VERB + "(?!\\p{L})")
              + ("|(?:to move|to play|turn|current player) ?[:=] ?" + NAME + "(?!\\p{L})")
              + "|([黒白])の?手?番");

  /** A move may follow at once, as in "Xf5". */
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?i)[\\s,]*+(black|white|[xo*bw●○])(?=[a-h][1-8]|(?![\\p{L}0-9]))(?:" + VERB + ")?");

  private static final Pattern ANTI =
      Pattern.compile("(?i)[\\s,.(]*+anti(?:[- ]?othello)?(?!\\p{L})\\)?");

  /** Reads the text after a board's last cell: a colour at once, or a phrase anywhere. */
  static Turn after(String text) {
    boolean ownField = text.startsWith(";") && isColour(text.substring(1));
    String field = ownField ? text.substring(1) : text;
    Matcher colour = COLOUR.matcher(field);
    if (colour.lookingAt()) {
      return of(sideOf(colour.group(1)), field.substring(colour.end()));
    }
    Turn named = namedIn(text);
    return named.anti ? named : of(named.side, text);
  }

  /** Finds a phrase such as "White to move". */
  static Turn namedIn(String text) {
    Matcher phrase = PHRASE.matcher(text);
    if (!phrase.find()) {
      return UNKNOWN;
    }
    int group = phrase.group(1) != null ? 1 : phrase.group(2) != null ? 2 : 3;
    return of(sideOf(phrase.group(group)), text.substring(phrase.end()));
  }

  /** Whether a text is only a colour, up to its end or a semicolon. */
  static boolean isColour(String text) {
    Matcher colour = COLOUR.matcher(text);
    String rest = colour.lookingAt() ? of(null, text.substring(colour.end(1))).rest : "?";
    return rest.isEmpty() || rest.startsWith(";");
  }

  Turn withoutRest() {
    return new Turn(side, anti, "");
  }

  private static Turn of(@Nullable Side side, String rest) {
    Matcher anti = ANTI.matcher(rest);
    return anti.lookingAt()
        ? new Turn(side, true, rest.substring(anti.end()))
        : new Turn(side, false, rest);
  }

  private static Side sideOf(String name) {
    return name.equals("黒") || CellLexer.cell(name.charAt(0)) == 'X' ? Side.BLACK : Side.WHITE;
  }
}
