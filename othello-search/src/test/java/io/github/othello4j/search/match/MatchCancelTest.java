package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class MatchCancelTest {
  private final Cancellation cancellation = new Cancellation();
  private final Match.Builder match = Match.builder().games(1_000_000).cancellation(cancellation);

  /** A player whose search would never end, and which runs an action at its first evaluation. */
  private static Player endless(Runnable onceThinking) {
    AtomicInteger calls = new AtomicInteger();
    Evaluator evaluator =
        position -> {
          if (calls.getAndIncrement() == 0) {
            onceThinking.run();
          }
          return position.moverCount();
        };
    return Players.of(Engine.builder().evaluator(evaluator).build(), Limits.none());
  }

  private static Stream<Thread> matchThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("othello-match"));
  }

  @Test
  void aMatchCancelledBeforeItStartsPlaysNothing() {
    cancellation.cancel();
    MatchResult result = match.threads(4).build().play(Players.random(), Players.random());
    assertThat(result.games()).isZero();
    assertThat(result.isConclusive()).isFalse();
    assertThat(result.toString()).doesNotContain("NaN");
  }

  @Test
  void aCancelledMatchCountsItsFinishedPairs() {
    match.onGame(
        game -> {
          if (game.number() == 7) {
            cancellation.cancel();
          }
        });
    assertThat(match.build().play(Players.random(), Players.worst()).games()).isEqualTo(6);
  }

  @Test
  void cancellingEndsTheSearchesOnEveryThread() {
    Player player = endless(cancellation::cancel);
    assertThat(match.threads(4).build().play(player, player).games()).isZero();
    assertThat(matchThreads()).isEmpty();
  }

  @Test
  void anInterruptEndsTheMatchAndTheNextOneIsWhole() {
    Player player = endless(Thread.currentThread()::interrupt);
    MatchResult result = match.threads(4).build().play(player, player);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.games()).isZero();
    assertThat(matchThreads()).isEmpty();
    assertThat(match.games(8).build().play(Players.random(), Players.worst()).games()).isEqualTo(8);
  }
}
