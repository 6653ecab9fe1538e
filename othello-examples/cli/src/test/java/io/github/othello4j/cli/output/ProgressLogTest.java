package io.github.othello4j.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLogTest {
  @Test
  void shortWorkIsSilent() {
    assertThat(linesOf(2, 2)).isEmpty();
  }

  @Test
  void longWorkGetsALineEveryHalfMinute() {
    assertThat(linesOf(8, 8)).containsExactly("games: 37% after 30 s", "games: 75% after 60 s");
  }

  @Test
  void anUnknownTotalGivesTheCount() {
    assertThat(linesOf(-1, 3)).containsExactly("games: 3 done after 30 s");
  }

  /** Each step takes ten seconds. */
  private static List<String> linesOf(long total, int steps) {
    StringWriter err = new StringWriter();
    AtomicLong now = new AtomicLong();
    ProgressLog log = new ProgressLog("games", total, new PrintWriter(err), now::get);
    for (int step = 0; step < steps; step++) {
      now.addAndGet(TimeUnit.SECONDS.toNanos(10));
      log.step();
    }
    return err.toString().lines().toList();
  }
}
