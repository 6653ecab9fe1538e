package io.github.othello4j.core.format.internal.record;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.internal.notation.Characters;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Results as people write them: {@code 34-30}, {@code 1-0}, {@code W+8} or {@code White wins}. */
public final class ResultText {
  private static final Pattern LEAD =
      Pattern.compile("(?i)[bw]\\+(?:([0-9]{1,2})(?:\\.0*)?|[0-9]+\\.[0-9]+|[a-z]*)");
  private static final Pattern DISCS = Pattern.compile("([0-9]{1,2}) *[-:\\u2013] *([0-9]{1,2})");
  private static final Pattern PHRASE =
      Pattern.compile("(?i)(black|white) (?:wins|won)|draw|1/2-1/2|0\\.5-0\\.5|0,5-0,5|½-½");
  private static final List<String> CODES = List.of("0", "-0", "1", "-1", "2", "-2", "0-0");

  private ResultText() {}

  /** Reads a result with Black first, perhaps with a remark in brackets. Other text is unknown. */
  public static Outcome parse(String stated, Game game) {
    int remark = stated.endsWith(")") ? stated.lastIndexOf(" (") : -1;
    String text = remark < 0 ? stated : stated.substring(0, remark);
    Matcher lead = LEAD.matcher(text);
    if (lead.matches()) {
      return lead.group(1) == null
          ? Outcome.wonBySign(sign(text))
          : Outcome.ofMargin(sign(text) * Integer.parseInt(lead.group(1)));
    }
    Matcher phrase = PHRASE.matcher(text);
    if (phrase.matches()) {
      return phrase.group(1) == null ? Outcome.ofMargin(0) : Outcome.wonBySign(sign(text));
    }
    Matcher discs = DISCS.matcher(text);
    if (!discs.matches()) {
      return Outcome.UNKNOWN;
    }
    int black = Integer.parseInt(discs.group(1));
    int white = Integer.parseInt(discs.group(2));
    if (black + white <= 1) {
      return Outcome.wonBySign(black - white);
    }
    if (black + white > 64) {
      throw new FormatFault("the result " + text + " has more than 64 discs");
    }
    return Outcome.counted(
        game.start().shape().isAnti() ? white - black : black - white, black + white);
  }

  /** Returns 1 for a text that begins with Black's letter, else -1. */
  private static int sign(String text) {
    return Character.toLowerCase(text.charAt(0)) == 'b' ? 1 : -1;
  }

  /** Reads a field for the result, and warns if neither it nor the board gives one. */
  public static Outcome read(String text, Game game, Consumer<String> warnings) {
    Outcome outcome = parse(text, game);
    if (!outcome.isKnown() && !isCode(text) && !game.position().isOver()) {
      warnings.accept(unread(text));
    }
    return outcome;
  }

  /** Whether a text stands for no result, or is a number whose meaning differs between tables. */
  public static boolean isCode(String text) {
    return CODES.contains(text) || Characters.isAllOf(text, "-*?");
  }

  public static String unread(String text) {
    return quote(text) + " is not read as the result";
  }

  /** Whether a text has the form of a result, whatever its numbers are. */
  public static boolean isResult(String text) {
    return Stream.of(LEAD, DISCS, PHRASE).anyMatch(form -> form.matcher(text).matches());
  }

  /** Whether a text begins as a score does, and is not a date. */
  public static boolean beginsWithScore(String text) {
    Matcher discs = DISCS.matcher(text);
    return discs.lookingAt()
        ? !Characters.isDigit(Characters.at(text, discs.end() + 1))
        : LEAD.matcher(text).lookingAt();
  }

  /** Two numbers with a colon are a time of day, unless they add up to 64. */
  public static boolean beginsWithTime(String text) {
    Matcher pair = DISCS.matcher(text);
    return pair.lookingAt()
        && pair.group().contains(":")
        && Integer.parseInt(pair.group(1)) + Integer.parseInt(pair.group(2)) != 64;
  }
}
