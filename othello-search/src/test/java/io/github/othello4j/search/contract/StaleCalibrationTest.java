package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.check.Rule;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class StaleCalibrationTest {
  private static final BoardShape SMALL = BoardShape.of(6, 6);
  private static final Calibrator QUICK = Calibrator.create().withLimits(Limits.nodes(60_000));
  private static final Calibration KEPT = QUICK.calibrate(Known.HEURISTIC);

  private static Evaluator changed(Evaluator evaluator, DoubleUnaryOperator change) {
    return position -> change.applyAsDouble(evaluator.evaluate(position));
  }

  private static Engine engine(Evaluator evaluator, Calibration calibration) {
    return Engine.builder().evaluator(evaluator.withCalibration(calibration)).build();
  }

  @Test
  void anotherScaleOrOffsetIsRefused() {
    Evaluator network = PatternNetwork.bundled();
    Calibration linear = network.calibration(BoardShape.STANDARD).orElseThrow();
    for (DoubleUnaryOperator change :
        List.<DoubleUnaryOperator>of(v -> 300 * v, v -> v / 300, v -> v + 1000)) {
      assertThatThrownBy(() -> engine(changed(Known.HEURISTIC, change), KEPT))
          .isInstanceOf(EvaluatorException.class)
          .hasMessageContaining("no longer fits");
      assertThatThrownBy(() -> engine(changed(network, change), linear))
          .hasMessageContaining("no longer fits");
    }
  }

  @Test
  void aSmallChangeOfWeightsIsAccepted() {
    Evaluator tuned =
        p -> 1.3 * Known.HEURISTIC.evaluate(p) + Long.bitCount(p.legalSquares()) / 4.0;

    assertThat(engine(tuned, KEPT).search(Known.MIDGAME, Limits.depth(2)).depth()).isEqualTo(2);
  }

  @Test
  void valuesThatDriftWithThePhaseFitTheirOwnCalibration() {
    Evaluator drifting = p -> Long.bitCount(p.legalSquares()) + 100 * p.emptyCount();
    Calibration own = QUICK.withLimits(Limits.nodes(5_000)).calibrate(drifting, SMALL);

    assertThat(engine(drifting, own).search(Position.initial(SMALL), Limits.depth(2)).depth())
        .isEqualTo(2);
  }

  @Test
  void anotherBoardIsCheckedAtItsFirstSearch() {
    Calibration small = QUICK.withLimits(Limits.nodes(5_000)).calibrate(Known.HEURISTIC, SMALL);
    Engine engine = engine(changed(Known.HEURISTIC, v -> 300 * v), small);
    for (Limits limits : List.of(Limits.depth(2), Limits.depth(2).withTime(Duration.ofHours(1)))) {
      assertThatThrownBy(() -> engine.search(Position.initial(SMALL), limits))
          .hasMessageContaining("no longer fits");
    }
  }

  @Test
  void theCheckOfAnEvaluatorFails() {
    Calibration small = QUICK.withLimits(Limits.nodes(5_000)).calibrate(Known.HEURISTIC, SMALL);
    Evaluator stale = changed(Known.HEURISTIC, v -> 300 * v).withCalibration(small);

    assertThat(EvaluatorCheck.of(stale, SMALL).faults().get(Rule.FINITE))
        .contains("no longer fits");
  }
}
