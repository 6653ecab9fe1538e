package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.Limits;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One side's clock as GGF gives it: a setting, less the seconds written beside its moves. */
record GgfClock(Duration remaining, Duration increment) {
  private static final Pattern TAG = Pattern.compile("([A-Z]++)\\[([^\\]]*+)\\]");

  /**
   * Days, hours, minutes, seconds and a fraction, then perhaps a count of moves, which is ignored.
   */
  private static final Pattern TIME =
      Pattern.compile(
          "(?:(?:(?:([0-9]{1,4})\\.)?([0-9]{1,6}):)?([0-9]{1,6}):)?([0-9]{1,9})(\\.[0-9]*)?(?:,.*)?");

  /** NBoard lets a game go on after the time is up, and the moves should still make sense. */
  private static final Duration OVERTIME = Duration.ofSeconds(1);

  /** Returns nothing if the game has no clock, or a setting of zero. */
  static Optional<GgfClock> read(String ggf, Side side) {
    String letter = side == Side.BLACK ? "B" : "W";
    GgfClock clock = new GgfClock(Duration.ZERO, Duration.ZERO);
    boolean running = false;
    for (Matcher tag = TAG.matcher(ggf); tag.find(); ) {
      if (tag.group(1).equals("TI") || tag.group(1).equals("T" + letter)) {
        String[] parts = (tag.group(2) + "/").split("/", -1);
        clock = new GgfClock(parseTime(parts[0]), parseTime(parts[1]));
        running = !clock.remaining.isZero();
      } else if (tag.group(1).equals(letter)) {
        clock = clock.after(tag.group(2));
      }
    }
    return running ? Optional.of(clock) : Optional.empty();
  }

  /** This clock after a move written as {@code move/eval/seconds}; without seconds, unchanged. */
  GgfClock after(String move) {
    String[] parts = move.strip().split("/", -1);
    if (parts.length < 3 || !parts[2].matches("[0-9]{1,9}([.,][0-9]*)?")) {
      return this;
    }
    long millis = Math.round(1000 * Double.parseDouble(parts[2].replace(',', '.')));
    return new GgfClock(remaining.minusMillis(millis).plus(increment), increment);
  }

  Limits limits() {
    return Limits.clock(remaining.isNegative() ? OVERTIME : remaining, increment);
  }

  /** Sets both sides' time in a game without move times. GGF has only whole seconds. */
  String writeInto(String ggf) {
    String setting = format(Math.max(1, remaining.toSeconds()));
    String added = increment.toSeconds() == 0 ? "" : "/" + format(increment.toSeconds());
    return ggf.replaceFirst("TI\\[[^\\]]*\\]", "TI[" + setting + added + "]");
  }

  private static String format(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  private static Duration parseTime(String text) {
    if (text.isBlank()) {
      return Duration.ZERO;
    }
    Matcher time = TIME.matcher(text.strip());
    if (!time.matches()) {
      throw new IllegalArgumentException(
          ExternalEngineException.quote(text) + " is not a time such as 15:00");
    }
    return Duration.ofDays(number(time.group(1)))
        .plusHours(number(time.group(2)))
        .plusMinutes(number(time.group(3)))
        .plusSeconds(number(time.group(4)))
        .plusMillis(
            time.group(5) == null ? 0 : Math.round(1000 * Double.parseDouble("0" + time.group(5))));
  }

  private static long number(@Nullable String digits) {
    return digits == null ? 0 : Long.parseLong(digits);
  }
}
