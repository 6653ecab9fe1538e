package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("kernel")
class DepthOneTest {
  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void depthOneIsTheBestNegatedEvaluationOfAChild(Algorithm algorithm) {
    List<Evaluator> evaluators = new ArrayList<>();
    Evaluators.providers().forEach(provider -> evaluators.add(provider.create()));
    evaluators.add(p -> p.count(Side.BLACK) / 3.0 - Long.bitCount(p.legalSquares()));
    for (Evaluator evaluator : evaluators) {
      Engine engine = Known.engine(algorithm, evaluator);
      for (Position position : Known.randomGame(3)) {
        if (position.emptyCount() > 4 && !position.mustPass()) {
          assertDepthOne(engine, evaluator, position, algorithm.equals(Algorithm.mcts()));
        }
      }
    }
  }

  private static void assertDepthOne(
      Engine engine, Evaluator evaluator, Position position, boolean throughChances) {
    // A chance of winning tells apart margins only up to about the size of the board.
    // A calibration squeezes estimates beyond 62 discs into the last two.
    boolean calibrated = evaluator.calibration(position.shape()).isPresent();
    double most = throughChances ? 40 : calibrated ? 62 : Double.POSITIVE_INFINITY;
    DoubleUnaryOperator seen = d -> Math.max(-most, Math.min(most, d));
    SearchResult all = engine.analyze(position, Limits.depth(1));
    assertThat(all.moves()).hasSameSizeAs(position.legalMoves());
    double best = Double.NEGATIVE_INFINITY;
    for (ScoredMove move : all.moves()) {
      double expected = seen.applyAsDouble(-discs(evaluator, position.play(move.move())));
      assertThat(seen.applyAsDouble(move.score().discs()))
          .as("%s on %s", engine, position)
          .isCloseTo(expected, within(0.0051));
      best = Math.max(best, expected);
    }
    assertThat(seen.applyAsDouble(engine.search(position, Limits.depth(1)).score().discs()))
        .as("%s on %s", engine, position)
        .isCloseTo(best, within(0.0051));
  }

  private static double discs(Evaluator evaluator, Position position) {
    return position.mustPass()
        ? -discs(evaluator, position.play(Move.PASS))
        : evaluator.evaluate(position) / evaluator.unitsPerDisc();
  }
}
