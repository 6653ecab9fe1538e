package io.github.othello4j.search.internal.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeManagerTest {
  private static final long MS = 1_000_000;

  private static SearchLimits clock(long remaining, long increment) {
    SearchLimits limits = new SearchLimits();
    limits.clockNanos = remaining;
    limits.incrementNanos = increment;
    return limits;
  }

  @Test
  void aTimeForTheMoveIsUsedWhole() {
    SearchLimits limits = new SearchLimits();
    limits.moveNanos = 70 * MS;

    assertThat(TimeManager.of(limits, 40)).isEqualTo(new TimeManager(70 * MS, 70 * MS));
  }

  @Test
  void aGameInWhichEveryMoveRunsToItsHardLimitLeavesTimeForAPause() {
    for (long start : new long[] {300 * MS, 1000 * MS, 60_000 * MS}) {
      long remaining = start;
      long inSession = start;
      for (int empties = 60; empties > 14; empties -= 2) {
        remaining -= TimeManager.of(clock(remaining, 0), empties).hardLimit();
        inSession -= TimeManager.weighted(clock(inSession, 0), empties).hardLimit();
      }

      assertThat(Math.min(remaining, inSession))
          .as("left of %d ms", start / MS)
          .isGreaterThan(50 * MS);
    }
  }

  @Test
  void aClockWithinTheReserveStillGivesSomeTimeButLittle() {
    assertThat(TimeManager.of(clock(60 * MS, 0), 16).hardLimit()).isBetween(1L, 3 * MS);
  }

  @Test
  void anIncrementIsSpentButNeverBeforeItArrives() {
    long plain = TimeManager.of(clock(10_000 * MS, 0), 40).softLimit();

    assertThat(TimeManager.of(clock(10_000 * MS, 1000 * MS), 40).softLimit()).isGreaterThan(plain);
    assertThat(TimeManager.of(clock(500 * MS, 60_000 * MS), 40).hardLimit()).isLessThan(250 * MS);
  }

  @Test
  void theSoftLimitLeavesRoomToFinishAnIteration() {
    TimeManager time = TimeManager.of(clock(60_000 * MS, 0), 40);

    assertThat(time.softLimit()).isBetween(time.hardLimit() / 10, time.hardLimit() / 2);
  }

  @Test
  void aSessionSavesTimeInTheOpeningForTheLateMiddleGame() {
    SearchLimits limits = clock(60_000 * MS, 0);

    assertThat(TimeManager.weighted(limits, 56).softLimit())
        .isLessThan(TimeManager.of(limits, 56).softLimit());
    assertThat(TimeManager.weighted(limits, 30).softLimit())
        .isGreaterThan(TimeManager.of(limits, 30).softLimit() * 3 / 2);
  }

  @Test
  void aTimeForTheMoveCapsAClock() {
    SearchLimits limits = clock(60_000 * MS, 0);
    limits.moveNanos = 5 * MS;

    assertThat(TimeManager.of(limits, 40)).isEqualTo(new TimeManager(5 * MS, 5 * MS));
  }
}
