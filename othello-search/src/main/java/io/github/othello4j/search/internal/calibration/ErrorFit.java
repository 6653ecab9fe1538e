package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.eval.internal.calibration.ErrorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the scores of positions at each depth, and fits an {@link ErrorModel} to them. */
final class ErrorFit {
  /** Fewer midgame positions than this would give margins that are mostly noise. */
  private static final int MIN_POSITIONS = 24;

  /** Offsets and weights shrink towards 0 as if this many more observations had said so. */
  private static final double PRIOR = 2;

  /** In discs squared. It keeps the logarithm finite for an evaluator that makes no error. */
  private static final double MIN_VARIANCE = 0.01;

  private static final int ITERATIONS = 12;

  /** A deep score, or the exact one, minus a shallow one. */
  private record Difference(int empties, int shallow, int deep, double discs) {}

  private final int squares;
  private final List<Difference> differences = new ArrayList<>();
  private final double[] offsetSums = new double[ErrorModel.OFFSETS];
  private final int[] offsetCounts = new int[ErrorModel.OFFSETS];
  private int midgamePositions;

  ErrorFit(int squares) {
    this.squares = squares;
  }

  /**
   * Takes a position's scores from depth 0 up. ProbCut compares depths of equal parity, and 1 with
   * 0.
   */
  void addMidgame(int empties, List<Double> scores) {
    midgamePositions += scores.size() > 3 ? 1 : 0;
    for (int deep = 1; deep < scores.size(); deep++) {
      addOffset(ErrorModel.offsetIndex(empties, deep, false), scores.get(deep) - scores.get(0));
      for (int shallow = deep == 1 ? 0 : deep % 2; shallow < deep; shallow += 2) {
        differences.add(
            new Difference(empties, shallow, deep, scores.get(deep) - scores.get(shallow)));
      }
    }
  }

  /** Takes a solved position's scores from depth 0 up. */
  void addEndgame(int empties, List<Double> scores, double exact) {
    for (int depth = 0; depth < scores.size(); depth++) {
      addOffset(ErrorModel.offsetIndex(empties, depth, true), scores.get(depth) - exact);
      differences.add(new Difference(empties, depth, empties, exact - scores.get(depth)));
    }
  }

  private void addOffset(int index, double discs) {
    offsetSums[index] += discs;
    offsetCounts[index]++;
  }

  /** Null if too little was measured. */
  @Nullable ErrorModel model() {
    if (midgamePositions < MIN_POSITIONS) {
      return null;
    }
    double[] offsets = new double[ErrorModel.OFFSETS];
    Arrays.setAll(offsets, i -> offsetSums[i] / (offsetCounts[i] + PRIOR));
    ErrorModel means = new ErrorModel(squares, new double[ErrorModel.FEATURES], offsets);
    double[][] features = new double[differences.size()][];
    double[] variances = new double[differences.size()];
    for (int i = 0; i < features.length; i++) {
      Difference d = differences.get(i);
      double residual = d.discs() - means.mean(d.empties(), d.shallow(), d.deep());
      features[i] = ErrorModel.features(squares, d.empties(), d.shallow(), d.deep());
      variances[i] = residual * residual + MIN_VARIANCE;
    }
    return new ErrorModel(squares, logDeviationWeights(features, variances), offsets);
  }

  /** Maximum likelihood for normal residuals, by Fisher scoring from a fit to their logarithms. */
  private static double[] logDeviationWeights(double[][] features, double[] variances) {
    LeastSquares regression = new LeastSquares(features, ErrorModel.FEATURES, PRIOR);
    double[] targets = new double[variances.length];
    Arrays.setAll(targets, i -> StrictMath.log(variances[i]) / 2);
    for (int round = 0; round < ITERATIONS; round++) {
      double[] weights = regression.solve(targets);
      for (int i = 0; i < targets.length; i++) {
        double logDeviation = LeastSquares.dot(weights, features[i]);
        double ratio = variances[i] / StrictMath.exp(2 * logDeviation);
        // The cap, at five deviations, keeps an outlier from making a step overshoot.
        targets[i] = logDeviation + (Math.min(ratio, 25) - 1) / 2;
      }
    }
    return regression.solve(targets);
  }
}
