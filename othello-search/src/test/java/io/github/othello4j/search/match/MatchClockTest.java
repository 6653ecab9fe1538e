package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MatchClockTest {
  private final List<MatchGame> seen = new ArrayList<>();
  private final Match.Builder match =
      Match.builder().games(2).openings(Openings.initial()).onGame(seen::add);

  private static void pause(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    while (System.nanoTime() < end) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  @Test
  void aLateMoveLosesTheGame() {
    Player slow =
        (position, random) -> {
          pause(Duration.ofMillis(2));
          return position.legalMoves().get(0);
        };
    MatchResult result =
        match.clock(Duration.ofMillis(1), Duration.ofHours(1)).build().play(slow, slow);
    assertThat(result.firstTimes().lossesOnTime()).isEqualTo(1);
    assertThat(result.secondTimes().lossesOnTime()).isEqualTo(1);
    assertThat(result.firstTimes().longest()).isGreaterThanOrEqualTo(Duration.ofMillis(2));
    assertThat(result.wins()).isEqualTo(1);
    assertThat(seen.get(0).isLostOnTime()).isTrue();
    assertThat(seen.get(0).game()).isEqualTo(Game.initial());
    assertThat(seen.get(0).margin(Side.BLACK)).isEqualTo(-64);
  }

  @Test
  void theClockLosesThinkingTimeAloneAndGainsTheIncrement() {
    List<Duration> clocks = new ArrayList<>();
    Player watcher =
        new Player() {
          @Override
          public void prepare(Turn opening) {
            pause(Duration.ofMillis(1));
          }

          @Override
          public Move choose(Position position, RandomGenerator random) {
            return position.legalMoves().get(0);
          }

          @Override
          public Move choose(Turn turn) {
            clocks.add(turn.remaining().orElseThrow());
            pause(Duration.ofMillis(1));
            return Player.super.choose(turn);
          }
        };
    match.clock(Duration.ofHours(1), Duration.ofHours(2));
    MatchResult result = match.build().play(watcher, Players.random());
    assertThat(clocks.get(0)).isEqualTo(Duration.ofHours(1));
    assertThat(clocks.get(1)).isBetween(Duration.ofHours(2), Duration.ofHours(3).minusMillis(1));
    PlayerTimes times = result.firstTimes();
    assertThat(times.moveCount()).isEqualTo(clocks.size());
    assertThat(times.perMove()).isBetween(Duration.ofMillis(1), times.longest());
    assertThat(times.total()).isGreaterThanOrEqualTo(Duration.ofMillis(clocks.size()));
    assertThat(times.lossesOnTime()).isZero();
  }

  @Test
  @Timeout(60)
  void anEngineWithoutLimitsOfItsOwnIsStoppedByTheClock() {
    Engine engine = Engine.builder().evaluator(Evaluators.load("heuristic")).build();
    match.clock(Duration.ofMillis(200), Duration.ZERO);
    MatchResult result = match.build().play(Players.of(engine, Limits.none()), Players.random());
    assertThat(result.games()).isEqualTo(2);
  }

  @Test
  void theShorterOfAPlayersOwnClockAndTheMatchsApplies() {
    Duration minute = Duration.ofMinutes(1);
    Turn turn = new Turn(Game.initial(), new Random(1), minute, Duration.ZERO, List.of(), null);
    Limits shorter = Limits.clock(Duration.ofSeconds(1), Duration.ZERO);
    Limits longer = Limits.clock(Duration.ofHours(1), Duration.ZERO);

    assertThat(turn.restrict(shorter)).hasToString(shorter.toString());
    assertThat(turn.restrict(longer)).hasToString(Limits.clock(minute, Duration.ZERO).toString());
  }
}
