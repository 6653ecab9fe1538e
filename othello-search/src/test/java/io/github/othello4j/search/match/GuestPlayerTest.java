package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.Cancellation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class GuestPlayerTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final Player FIRST_MOVE = (position, random) -> position.legalMoves().get(0);

  private final List<String> forfeits = new ArrayList<>();
  private final Match.Builder match =
      Match.builder()
          .games(4)
          .openings(Openings.initial())
          .onGame(game -> game.forfeit().ifPresent(forfeits::add));

  private static Player guest(Duration timeout, Supplier<Player> factory) {
    return Players.guest("guest", factory, timeout);
  }

  @Test
  void aSoundGuestPlaysAsItWouldUnguardedAndIsNewInEachGame() {
    AtomicInteger made = new AtomicInteger();
    Player guest = guest(AMPLE, () -> made.incrementAndGet() > 0 ? Players.random() : null);
    assertThat(match.build().play(guest, Players.cornerBest()).meanMargin())
        .isEqualTo(match.build().play(Players.random(), Players.cornerBest()).meanMargin());
    assertThat(made).hasValue(4);
    assertThat(forfeits).isEmpty();
  }

  @Test
  void eachKindOfFaultLosesItsGamesAndTheTournamentGoesOn() {
    Player overflows =
        (position, random) -> {
          throw new StackOverflowError("too\r\n  deep");
        };
    List<Player> players =
        List.of(
            Players.worst(),
            guest(AMPLE, () -> overflows),
            Players.named("renamed", guest(AMPLE, () -> (position, random) -> Move.PASS)),
            guest(AMPLE, () -> (position, random) -> null),
            guest(AMPLE, () -> null));
    CrossTable table = match.build().playRoundRobin(players);
    for (int guest = 1; guest < players.size(); guest++) {
      assertThat(table.result(0, guest).wins()).isEqualTo(4);
      assertThat(table.result(0, guest).meanMargin()).isEqualTo(64);
    }
    assertThat(String.join("\n", forfeits))
        .contains("Error: too deep", "illegal move", "chose null", "provider returned null");
  }

  @Test
  void aFaultInOneGameLeavesTheOthers() {
    AtomicInteger made = new AtomicInteger();
    match
        .build()
        .play(guest(AMPLE, () -> made.incrementAndGet() == 2 ? null : FIRST_MOVE), FIRST_MOVE);
    assertThat(forfeits).hasSize(1);
  }

  @Test
  void aGuestThatHangsLosesAndLeavesOnlyAFewThreadsBehind() {
    Semaphore release = new Semaphore(0);
    Player stuck =
        (position, random) -> {
          release.acquireUninterruptibly();
          return Move.PASS;
        };
    try {
      MatchResult result =
          match.games(8).build().play(guest(Duration.ofMillis(100), () -> stuck), FIRST_MOVE);
      assertThat(result.losses()).isEqualTo(8);
      assertThat(forfeits.get(0)).contains("no answer in 100 ms");
      assertThat(release.getQueueLength()).isLessThanOrEqualTo(4);
    } finally {
      release.release(8);
    }
  }

  @Test
  void aCancelledMatchDoesNotWaitForAGuestOrCountItsGame() {
    Cancellation stop = new Cancellation();
    Semaphore release = new Semaphore(0);
    Player stuck =
        (position, random) -> {
          stop.cancel();
          release.acquireUninterruptibly();
          return Move.PASS;
        };
    MatchResult result =
        match.cancellation(stop).build().play(guest(AMPLE, () -> stuck), FIRST_MOVE);
    release.release();
    assertThat(result.games()).isZero();
    assertThat(forfeits).isEmpty();
  }
}
