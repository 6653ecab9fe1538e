package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.Limits;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClocksTest {
  private static Duration seconds(long count) {
    return Duration.ofSeconds(count);
  }

  @Test
  void aGgfClockIsItsSettingLessEachSidesOwnMoves() {
    String game = "(;TI[05:00/2/02:00]B[F5//10.5]W[D6/1.00/20]B[C3]W[D3//1,5];)";
    assertThat(GgfClock.read(game, Side.BLACK))
        .contains(new GgfClock(Duration.ofMillis(291_500), seconds(2)));
    assertThat(GgfClock.read(game, Side.WHITE))
        .contains(new GgfClock(Duration.ofMillis(282_500), seconds(2)));
  }

  @Test
  void eachSideMayHaveItsOwnGgfSettingOrNone() {
    String game = "(;TB[1.01:00:00,N30]TW[0];)";
    assertThat(GgfClock.read(game, Side.BLACK).map(GgfClock::remaining))
        .contains(Duration.ofHours(25));
    assertThat(GgfClock.read(game, Side.WHITE)).isEmpty();
    assertThatThrownBy(() -> GgfClock.read("TI[soon]", Side.BLACK)).hasMessageContaining("'soon'");
  }

  @Test
  void aWrittenGgfClockReadsBack() {
    GgfClock clock = new GgfClock(seconds(3725), seconds(3));
    assertThat(GgfClock.read(clock.writeInto("(;TI[0];)"), Side.WHITE)).contains(clock);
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
