package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Messages;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended: Black's margin and so the winner, only the winner, or neither.
 *
 * @param discs how many discs the score was counted from
 */
record Outcome(@Nullable Integer margin, @Nullable Side winner, int discs) {
  static final Outcome UNKNOWN = new Outcome(null, null, 64);

  private static final Pattern DRAW =
      Pattern.compile("(?i)draw|1/2-1/2|0[.,]5-0[.,]5|\\u00bd-\\u00bd");
  private static final Pattern LEAD =
      Pattern.compile("(?i)([bw])\\+(?:([0-9]{1,2})(?:\\.0*)?|[0-9]+\\.[0-9]+|[a-z]*)");
  private static final Pattern DISCS = Pattern.compile("([0-9]{1,2}) *[-:\\u2013] *([0-9]{1,2})");
  private static final Pattern WINS = Pattern.compile("(?i)(?:(black)|white) (?:wins|won)");
  private static final Pattern REMARK = Pattern.compile(" \\([^()]*+\\)$");

  /** No result, or a bare number: 1 is Black in some tables and White in others. */
  private static final Pattern SAYS_NOTHING = Pattern.compile("[-*?]*+|0-0|-?[012]");

  static Outcome ofMargin(int margin) {
    return counted(margin, 64);
  }

  private static Outcome counted(int margin, int discs) {
    return new Outcome(margin, margin == 0 ? null : margin > 0 ? Side.BLACK : Side.WHITE, discs);
  }

  static Outcome wonBy(Side winner) {
    return new Outcome(null, winner, 64);
  }

  /** Reads a stated result, and warns if it is not understood and the board cannot supply one. */
  static Outcome read(String text, Game game, Consumer<String> warnings) {
    Outcome outcome = parse(text);
    if (outcome.equals(UNKNOWN)
        && !game.position().isOver()
        && !SAYS_NOTHING.matcher(text).matches()) {
      warnings.accept(unread(text));
    }
    return outcome;
  }

  static String unread(String text) {
    return Messages.quote(text) + " is not read as the result";
  }

  /**
   * Reads {@code 34-30} or {@code 1-0} with Black first, {@code W+8} or {@code White wins}, perhaps
   * with a remark in brackets; else it is unknown.
   */
  static Outcome parse(String stated) {
    String text = REMARK.matcher(stated).replaceFirst("");
    Matcher wins = WINS.matcher(text);
    if (wins.matches()) {
      return wonBy(wins.group(1) != null ? Side.BLACK : Side.WHITE);
    }
    if (DRAW.matcher(text).matches()) {
      return ofMargin(0);
    }
    Matcher lead = LEAD.matcher(text);
    if (lead.matches()) {
      int sign = lead.group(1).equalsIgnoreCase("B") ? 1 : -1;
      return lead.group(2) == null
          ? wonBy(sign > 0 ? Side.BLACK : Side.WHITE)
          : ofMargin(checked(sign * Integer.parseInt(lead.group(2))));
    }
    Matcher discs = DISCS.matcher(text);
    if (!discs.matches()) {
      return UNKNOWN;
    }
    int black = Integer.parseInt(discs.group(1));
    int white = Integer.parseInt(discs.group(2));
    if (black + white == 1) {
      return wonBy(black == 1 ? Side.BLACK : Side.WHITE);
    }
    if (black + white > 64) {
      throw new GameFormatException("the result " + text + " has more than 64 discs");
    }
    return black + white == 0 ? UNKNOWN : counted(black - white, black + white);
  }

  static int checked(int margin) {
    if (margin < -64 || margin > 64) {
      throw new IllegalArgumentException("a margin is -64 to 64 discs, not " + margin);
    }
    return margin;
  }

  /**
   * A finished board supplies a missing margin, unless the record gives it to the other side. It
   * also adds its empty squares to a score that only counts its discs.
   */
  Outcome completedBy(Position last) {
    int black = last.count(Side.BLACK);
    int white = last.count(Side.WHITE);
    boolean open = margin == null || (margin == black - white && discs == black + white);
    if (!open || !last.isOver()) {
      return this;
    }
    Outcome board = ofMargin(last.margin(Side.BLACK));
    return winner == null || winner == board.winner ? board : this;
  }

  /** Whether no way of counting a finished board gives this. A forfeit is scored 64-0. */
  boolean contradicts(Position last) {
    if (equals(UNKNOWN) || !last.isOver()) {
      return false;
    }
    int counted = last.margin(Side.BLACK);
    if (margin == null) {
      return winner != ofMargin(counted).winner;
    }
    return margin != counted
        && margin != last.count(Side.BLACK) - last.count(Side.WHITE)
        && Math.abs(margin) != 64;
  }

  /** Whether two are the same result, however they were written. */
  boolean agreesWith(Outcome other) {
    return Objects.equals(margin, other.margin) && winner == other.winner;
  }

  @Override
  public String toString() {
    if (winner == null) {
      return margin == null ? "no result" : "draw";
    }
    return winner + " wins" + (margin == null ? "" : " by " + Math.abs(margin));
  }
}
