package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class SessionPlayerTest {
  private static final Match MATCH = Match.builder().games(2).openings(Openings.initial()).build();

  private final AtomicLong calls = new AtomicLong();
  private final Evaluator counting =
      position -> {
        calls.incrementAndGet();
        return Long.bitCount(position.legalSquares());
      };
  private final Engine engine = Engine.builder().evaluator(counting).build();

  @Test
  void aGameHasOneSessionWhichTheMatchCloses() {
    List<Turn> turns = new ArrayList<>();
    Player inner = Players.inSession(engine, Limits.depth(2));
    Player spy =
        new Player() {
          @Override
          public Move choose(Position position, RandomGenerator random) {
            throw new AssertionError();
          }

          @Override
          public Move choose(Turn turn) {
            turns.add(turn);
            return inner.choose(turn);
          }
        };

    MATCH.play(spy, Players.random());

    assertThat(
            turns.stream()
                .map(turn -> turn.scope().map(scope -> scope.session(engine)).orElseThrow())
                .distinct())
        .hasSize(2);
    assertThatIllegalStateException().isThrownBy(() -> inner.choose(turns.get(0)));
  }

  @Test
  void ponderingGoesToTheExecutorAndEndsWithTheGame() {
    List<Runnable> queue = new ArrayList<>();
    MATCH.play(Players.pondering(engine, Limits.depth(1), queue::add), Players.random());
    long before = calls.get();

    queue.forEach(Runnable::run);

    assertThat(queue).hasSizeGreaterThan(10);
    assertThat(calls).hasValue(before);
  }
}
