package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Limits;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClocksTest {
  private static Duration seconds(long count) {
    return Duration.ofSeconds(count);
  }

  @Test
  void anNBoardClockIsChargedOnlyForMovesThatGiveTheirTime() {
    NBoardClock clock = new NBoardClock(seconds(300), seconds(2));
    assertThat(clock.after("F5//10.5").after("C3").after("D3/1.00/1,5"))
        .isEqualTo(new NBoardClock(seconds(292), seconds(2)));
  }

  @Test
  void aGtpClockRunsFromItsMainTimeIntoPeriods() {
    GtpClock clock = GtpClock.of(seconds(10), seconds(30), 3).afterMove(seconds(4));
    assertThat(clock).isEqualTo(new GtpClock(seconds(30), 3, seconds(6), 0));
    clock = clock.afterMove(seconds(7));
    assertThat(clock).isEqualTo(new GtpClock(seconds(30), 3, seconds(29), 2));
    assertThat(clock.limits()).hasToString(Limits.time(seconds(13)).toString());
    assertThat(clock.afterMove(seconds(9)).afterMove(seconds(9)))
        .isEqualTo(new GtpClock(seconds(30), 3, seconds(30), 3));
  }

  @Test
  void aGtpClockBelievesTheControllerButNotItsRoundingUp() {
    GtpClock clock = GtpClock.of(seconds(10), Duration.ZERO, 0).afterMove(Duration.ofMillis(700));
    assertThat(clock.withReported(seconds(10), 0).left()).isEqualTo(Duration.ofMillis(9300));
    assertThat(clock.withReported(seconds(9), 0).left()).isEqualTo(seconds(9));
    assertThat(clock.withReported(seconds(11), 0).left()).isEqualTo(seconds(11));
  }

  @Test
  void anExhaustedGtpClockLeavesNoTimeRatherThanLessThanNone() {
    GtpClock clock = GtpClock.of(seconds(1), Duration.ZERO, 0).afterMove(seconds(5));
    assertThat(clock.limits()).hasToString(Limits.clock(Duration.ZERO, Duration.ZERO).toString());
  }
}
