package io.github.othello4j.core.format.internal.record;

import static io.github.othello4j.core.internal.Messages.quote;

import io.github.othello4j.core.internal.Backports;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One side's clock. The setting is kept as written and read only when asked for, so that a game
 * with an odd one still opens.
 *
 * @param setting {@code main/increment/grace}, such as {@code 05:00//02:00}
 * @param used the sum of the times recorded for this side's moves
 * @param timedMoves how many of its moves have one
 */
public record Clock(String setting, Duration used, int timedMoves) {
  public static final Clock NONE = new Clock("0", Duration.ZERO, 0);

  /** Days, hours, minutes and seconds, then perhaps a count of moves, which is ignored. */
  private static final Pattern TIME =
      Pattern.compile(
          "(?:(?:(?:([0-9]{1,4})\\.)?([0-9]{1,6}):)?([0-9]{1,6}):)?([0-9]{1,9}(?:\\.[0-9]*)?)(?:,.*)?");

  private static final int[] SECONDS_PER_GROUP = {86_400, 3600, 60, 1};

  public static Clock of(String setting) {
    return setting.isEmpty() ? NONE : new Clock(Labels.oneLine(setting), Duration.ZERO, 0);
  }

  /** Other programs read only whole seconds, and take zero for no clock. */
  public static Clock of(Duration main, Duration increment) {
    long added = increment.toMillis() / 1000;
    return of(
        format(Math.max(1, main.toMillis() / 1000)) + (added == 0 ? "" : "/" + format(added)));
  }

  public Clock afterMove(double seconds) {
    return new Clock(setting, used.plusMillis(Math.round(1000 * seconds)), timedMoves + 1);
  }

  /** Returns nothing if there is no main time. */
  public Optional<Duration> timeLeft() {
    Duration main = field(0);
    return main.isZero()
        ? Optional.empty()
        : Optional.of(main.minus(used).plusMillis(increment().toMillis() * timedMoves));
  }

  public Duration increment() {
    return field(1);
  }

  private Duration field(int index) {
    String text = Backports.strip((setting + "/").split("/", -1)[index]);
    Matcher time = TIME.matcher(text.isEmpty() ? "0" : text);
    if (!time.matches()) {
      throw new FormatFault(quote(text) + " is not a time such as 15:00");
    }
    double seconds = 0;
    for (int i = 0; i < SECONDS_PER_GROUP.length; i++) {
      String digits = time.group(i + 1);
      seconds += digits == null ? 0 : SECONDS_PER_GROUP[i] * Double.parseDouble(digits);
    }
    return Duration.ofMillis(Math.round(1000 * seconds));
  }

  private static String format(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}
