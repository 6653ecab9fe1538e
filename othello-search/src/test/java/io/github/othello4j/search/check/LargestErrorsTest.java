package io.github.othello4j.search.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.search.Engine;
import java.time.Duration;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class LargestErrorsTest {
  @Test
  void theWorstPositionsComeFirstWithTheirSignedErrors() {
    BoardShape shape = BoardShape.of(4, 4);
    TestPositions positions = TestPositions.on(shape);
    EvaluatorCheck check = new EvaluatorCheck(p -> 3, shape, positions, Duration.ZERO);
    Engine solver = Engine.builder().evaluator(p -> 0).build();
    check
        .largestErrors()
        .forEach((p, error) -> assertThat(error).isEqualTo(3 - solver.solve(p).score().discs()));
    double worst =
        positions.solved().values().stream().mapToDouble(m -> Math.abs(3 - m)).max().orElseThrow();
    assertThat(check.largestErrors().values().stream().map(Math::abs).toList())
        .hasSize(5)
        .startsWith(worst)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(check.toString()).contains("errs most");
  }
}
