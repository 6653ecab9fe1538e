package io.github.othello4j.search.tuning;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** An evaluator on one board as a function of a point: its parameters' values, in their order. */
final class ParameterSpace {
  /** The least step of a difference quotient, as a share of the range. */
  private static final double LEAST_STEP = 1.0 / 512;

  private static final int DIGITS = 4;

  private final Evaluator evaluator;
  private final BoardShape shape;
  private final Parameters start;
  private final List<String> names;

  ParameterSpace(Evaluator evaluator, BoardShape shape) {
    this.evaluator = evaluator;
    this.shape = shape;
    this.start = evaluator.parameters();
    this.names = start.names();
  }

  int size() {
    return names.size();
  }

  double[] start() {
    return names.stream().mapToDouble(start::get).toArray();
  }

  double min(int i) {
    return start.min(names.get(i));
  }

  double max(int i) {
    return start.max(names.get(i));
  }

  double clamp(int i, double value) {
    return Math.max(min(i), Math.min(max(i), value));
  }

  double unitsPerDisc() {
    return evaluator.unitsPerDisc();
  }

  /** Values are kept within their ranges, and any after the last parameter's are ignored. */
  Parameters parameters(double[] point) {
    Parameters parameters = start;
    for (int i = 0; i < size(); i++) {
      parameters = parameters.with(names.get(i), clamp(i, point[i]));
    }
    return parameters;
  }

  Evaluator at(double[] point) {
    Parameters parameters = parameters(point);
    Evaluator changed = evaluator.withParameters(parameters);
    if (!changed.parameters().equals(parameters)) {
      String fault = "must give from parameters() the values that withParameters got";
      throw new EvaluatorException(evaluator.name(), fault, null);
    }
    return changed;
  }

  /** The evaluator with one parameter moved from a point. */
  Evaluator at(double[] point, int i, double step) {
    double[] moved = point.clone();
    moved[i] += step;
    return at(moved);
  }

  /** The values of some positions, in the evaluator's units. */
  double[] values(Evaluator variant, List<Position> positions) {
    CheckedEvaluator checked =
        new CheckedEvaluator(variant, null, shape, new NodeCounter(SearchControl.unstoppable()));
    return positions.stream()
        .mapToDouble(p -> checked.raw(p.mover(), p.opponent(), p.sideToMove()))
        .toArray();
  }

  /**
   * For each parameter, a small step within its range that changes the value of some position, or 0
   * if none does. One that the evaluator rounds needs a larger step than the others.
   */
  double[] steps(double[] point, List<Position> positions, int threads)
      throws InterruptedException {
    double[] here = values(at(point), positions);
    double[] steps = new double[size()];
    ParallelJobs.run(
        "tuning",
        threads,
        size(),
        (i, stop) -> {
          double range = max(i) - min(i);
          int inwards = point[i] - min(i) > range / 2 ? -1 : 1;
          for (double share = LEAST_STEP; share < 1 && steps[i] == 0; share *= 4) {
            double step = inwards * share * range;
            steps[i] = Arrays.equals(here, values(at(point, i, step), positions)) ? 0 : step;
          }
        });
    return steps;
  }

  /** A point whose changed values have four digits, or more where the range is narrow. */
  double[] rounded(double[] point) {
    double[] rounded = start();
    for (int i = 0; i < size(); i++) {
      double size = Math.min(Math.abs(point[i]), max(i) - min(i));
      if (point[i] != rounded[i]) {
        int places = size == 0 ? 0 : DIGITS - 1 - (int) Math.floor(Math.log10(size));
        rounded[i] =
            BigDecimal.valueOf(point[i]).setScale(places, RoundingMode.HALF_EVEN).doubleValue();
      }
    }
    return rounded;
  }

  static double rootMeanSquare(double[] values) {
    return Math.sqrt(Arrays.stream(values).map(value -> value * value).average().orElse(0));
  }
}
