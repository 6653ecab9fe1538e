package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Scoring;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SignsTest {
  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void theOnlyDrawIsFoundAndIsHalfAPoint(Algorithm algorithm) {
    SearchResult result = Known.engine(algorithm).search(Known.ONLY_DRAW, Limits.depth(10));

    assertThat(result.bestMove()).hasToString("b1");
    assertThat(result.score()).hasToString("+0");
    assertThat(result.score().winChance()).isEqualTo(0.5);
    assertThat(result.stopReason()).isEqualTo(StopReason.SOLVED);
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void theOnlyWinIsFound(Algorithm algorithm) {
    SearchResult result = Known.engine(algorithm).analyze(Known.ONLY_WIN, Limits.depth(10));

    assertThat(result.bestMove()).hasToString("a8");
    assertThat(result.moves())
        .extracting(move -> move.score().winChance())
        .containsExactly(1.0, 0.0, 0.0, 0.0, 0.0);
    assertThat(Known.engine(algorithm).search(Known.ONLY_WIN, Limits.depth(10)).bestMove())
        .hasToString("a8");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void aWipeOutIsWorthSixtyFour(Algorithm algorithm) {
    SearchResult result =
        Known.engine(algorithm).search(Known.WIPE_OUT.undo().position(), Limits.depth(1));

    assertThat(result.bestMove()).hasToString("g2");
    assertThat(result.score().discs()).isEqualTo(64);
    assertThat(result.score().winChance()).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void aWinOutranksAnyEstimate(Algorithm algorithm) {
    Engine engine = Known.engine(algorithm, position -> -1e12);

    assertThat(engine.search(Known.WIPE_OUT.undo().position(), Limits.depth(1)).bestMove())
        .hasToString("g2");
  }

  @ParameterizedTest
  @MethodSource(Known.ALGORITHMS)
  void underPlainCountingAWipeOutIsWorthItsDiscs(Algorithm algorithm) {
    Engine engine =
        Engine.builder()
            .algorithm(algorithm)
            .evaluator(Known.HEURISTIC)
            .scoring(Scoring.DISC_COUNT)
            .build();

    assertThat(engine.search(Known.WIPE_OUT.undo().position(), Limits.depth(1)).score().discs())
        .isEqualTo(21);
  }
}
