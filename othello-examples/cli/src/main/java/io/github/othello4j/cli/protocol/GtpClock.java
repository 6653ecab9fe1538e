package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.Limits;
import java.time.Duration;

/**
 * One side's GTP clock: a main time, then periods in each of which some stones must be played.
 *
 * @param left of the main time, or of the current period
 * @param stonesLeft to play in the current period; 0 in the main time
 */
record GtpClock(Duration period, int periodStones, Duration left, int stonesLeft) {
  /** Kept back from a period for pauses and for the controller's own delays. */
  private static final Duration RESERVE = Duration.ofMillis(100);

  static GtpClock of(Duration main, Duration period, int periodStones) {
    return new GtpClock(period, periodStones, main, 0).refilled();
  }

  /** Applies {@code time_left}, unless it is only this clock's time rounded up, as Quarry sends. */
  GtpClock withReported(Duration time, int stones) {
    Duration excess = time.minus(left);
    boolean roundedUp = stones == stonesLeft && !excess.isNegative() && excess.toSeconds() == 0;
    return roundedUp ? this : withLeft(time, stones);
  }

  /** Keeps the time for a controller that never sends {@code time_left}. */
  GtpClock afterMove(Duration used) {
    Duration rest = left.minus(used);
    if (stonesLeft == 1) {
      return withLeft(periodStones > 0 ? period : rest, periodStones);
    }
    if (stonesLeft == 0 && rest.isNegative() && periodStones > 0) {
      return withLeft(period, periodStones).afterMove(rest.negated());
    }
    return withLeft(rest, Math.max(0, stonesLeft - 1));
  }

  Limits limits() {
    if (stonesLeft > 0) {
      Duration usable = atLeastZero(left.multipliedBy(9).dividedBy(10).minus(RESERVE));
      return Limits.time(usable.dividedBy(stonesLeft));
    }
    Duration perStone = periodStones == 0 ? Duration.ZERO : period.dividedBy(periodStones);
    return Limits.clock(left.plus(perStone), perStone);
  }

  private GtpClock withLeft(Duration time, int stones) {
    return new GtpClock(period, periodStones, time, stones).refilled();
  }

  private GtpClock refilled() {
    boolean mainIsOver = stonesLeft == 0 && left.isZero() && periodStones > 0;
    return mainIsOver ? new GtpClock(period, periodStones, period, periodStones) : this;
  }

  private static Duration atLeastZero(Duration time) {
    return time.isNegative() ? Duration.ZERO : time;
  }
}
