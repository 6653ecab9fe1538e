package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import org.junit.jupiter.api.Test;

class ConfidenceTest {
  private static final Engine ENGINE = Engine.create();
  private static final Position EIGHTEEN =
      Known.randomGame(3).stream().filter(p -> p.emptyCount() == 18).findFirst().orElseThrow();

  private static SearchResult solve(Engine engine, Position position, int percent) {
    return engine.solve(position, Limits.none().withConfidence(percent));
  }

  @Test
  void aHigherConfidenceTakesMoreNodesAndIsAtLeastWhatWasAsked() {
    long nodes = 0;
    for (int percent : new int[] {1, 60, 95}) {
      SearchResult result = solve(ENGINE, EIGHTEEN, percent);

      assertThat(result.confidence().orElseThrow()).isBetween(percent, 99);
      assertThat(result.score().kind()).isEqualTo(Score.Kind.ESTIMATE);
      assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
      assertThat(result.nodes()).isGreaterThan(nodes);
      nodes = result.nodes();
    }
  }

  @Test
  void aSelectiveSolveGivesALegalLine() {
    SearchResult result = solve(ENGINE, EIGHTEEN, 95);

    assertThat(Known.after(EIGHTEEN, result.line()).emptyCount()).isLessThan(16);
    assertThat(result.toString()).contains(" at 95%");
  }

  @Test
  void aSmallEndgameOrAConfidenceAboveEveryPassGivesAProof() {
    assertThat(solve(ENGINE, Known.ONLY_WIN, 50).score().isExact()).isTrue();
    assertThat(solve(ENGINE, EIGHTEEN, 99).confidence()).hasValue(100);
  }

  @Test
  void anUncalibratedEvaluatorGetsTheNetworksSelectiveSolve() {
    Engine own = Engine.builder().evaluator(Known.HEURISTIC).build();

    assertThat(solve(own, EIGHTEEN, 70).score()).isEqualTo(solve(ENGINE, EIGHTEEN, 70).score());
  }

  @Test
  void aStoppedSolveSaysHowFarItGotAndAMidgameSearchHasNoConfidence() {
    SearchResult stopped = ENGINE.solve(Known.FFO_40, Limits.nodes(1_000_000));

    assertThat(stopped.confidence().orElseThrow()).isLessThan(100);
    assertThat(ENGINE.search(EIGHTEEN, Limits.depth(4).withConfidence(50)).confidence()).isEmpty();
  }

  @Test
  void limitsKeepTheLowerConfidenceAndRefuseAnImpossibleOne() {
    Limits low = Limits.none().withConfidence(50);

    assertThat(Limits.none().withConfidence(90).and(low))
        .isEqualTo(low)
        .isNotEqualTo(Limits.none());
    assertThatIllegalArgumentException().isThrownBy(() -> low.withConfidence(0));
  }
}
