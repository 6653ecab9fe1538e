package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(30)
class ForcedMoveTest {
  private static final Limits AMPLE = Limits.time(Duration.ofHours(1)).withNodes(20_000);

  private static final Position ONE_MOVE =
      LongStream.range(0, 100)
          .mapToObj(Known::randomGame)
          .flatMap(List::stream)
          .filter(p -> p.emptyCount() > 30 && Long.bitCount(p.legalSquares()) == 1)
          .findFirst()
          .orElseThrow();

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void theOnlyMoveIsGivenAfterOnePly(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm);
    Limits clock = Limits.clock(Duration.ofHours(1), Duration.ZERO).withNodes(20_000);
    for (Position position : List.of(ONE_MOVE, Known.EARLY_PASS)) {
      try (SearchSession session = engine.newSession()) {
        assertThat(
                List.of(
                    engine.search(position, AMPLE),
                    engine.search(position, clock),
                    session.search(position, AMPLE)))
            .allMatch(result -> result.bestMove().equals(position.legalMoves().get(0)))
            .allMatch(result -> result.stopReason() == StopReason.TIME)
            .allMatch(result -> result.depth() == 1 && result.nodes() <= 1000);
      }
    }
  }

  @Test
  void whoeverAsksForTheScoreGetsTheTime() {
    Engine engine = Known.engine();

    assertThat(engine.analyze(ONE_MOVE, AMPLE).depth()).isGreaterThan(3);
    assertThat(engine.solve(ONE_MOVE, AMPLE).stopReason()).isEqualTo(StopReason.NODES);
    assertThat(engine.search(ONE_MOVE, AMPLE.withDepth(4)).depth()).isEqualTo(4);
  }

  @Test
  void aSmallEndgameStillGetsItsExactScore() {
    assertThat(Known.engine().search(Known.LATE_PASS, AMPLE).score()).hasToString("-24");
  }

  @Test
  void ponderingLooksBeyondTheOpponentsOnlyMove() {
    Tripwire evaluator = new Tripwire(0, () -> {});
    try (SearchSession session =
        Known.engine(Algorithm.iterativeDeepening(), evaluator).newSession()) {
      session.ponder(ONE_MOVE, AMPLE, Runnable::run);
    }

    assertThat(evaluator.calls()).isGreaterThan(1000);
  }
}
