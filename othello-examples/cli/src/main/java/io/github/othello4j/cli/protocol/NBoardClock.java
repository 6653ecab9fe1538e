package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.Limits;
import java.time.Duration;

/** One side's clock in an NBoard session. */
record NBoardClock(Duration remaining, Duration increment) {
  /** NBoard lets a game go on after the time is up, and the moves should still make sense. */
  private static final Duration OVERTIME = Duration.ofSeconds(1);

  /** This clock after a move written as {@code move/eval/seconds}; without seconds, unchanged. */
  NBoardClock after(String move) {
    String[] parts = move.strip().split("/", -1);
    if (parts.length < 3 || !parts[2].matches("[0-9]{1,9}([.,][0-9]*)?")) {
      return this;
    }
    long millis = Math.round(1000 * Double.parseDouble(parts[2].replace(',', '.')));
    return new NBoardClock(remaining.minusMillis(millis).plus(increment), increment);
  }

  Limits limits() {
    return Limits.clock(remaining.isNegative() ? OVERTIME : remaining, increment);
  }
}
