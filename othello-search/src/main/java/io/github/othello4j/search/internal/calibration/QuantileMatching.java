package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.eval.internal.calibration.ValueMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits a map from values to discs by their ranks alone, so any rising function of the values gives
 * the same discs. Each value is matched with the label of equal rank, and the labels are regressed
 * on those: the less the values predict, the flatter the map.
 */
final class QuantileMatching {
  /** The knots. They are denser in the tails, where a tanh or a chance of winning bends most. */
  private static final double[] QUANTILES = {
    0.002, 0.01, 0.025, 0.05, 0.1, 0.18, 0.28, 0.39, 0.5, 0.61, 0.72, 0.82, 0.9, 0.95, 0.975, 0.99,
    0.998
  };

  /** Values that predict nothing in one phase still keep their order there. */
  private static final double MIN_SLOPE = 0.1;

  /** In discs, between two knots whose labels are equal. */
  private static final double MIN_STEP = 0.1;

  /** An evaluator's value for a position, and that position's label. */
  record Point(double value, double discs) {}

  /** By rising value. */
  private final List<Point> points;

  /** For each point, the label of the same rank; the mean of those where values are tied. */
  private final double[] matched;

  private final double mean;
  private final double slope;
  private final double correlation;

  QuantileMatching(List<Point> unsorted) {
    points = new ArrayList<>(unsorted);
    points.sort(Comparator.comparingDouble(Point::value));
    matched = points.stream().mapToDouble(Point::discs).sorted().toArray();
    averageTies();
    double sum = 0;
    for (double label : matched) {
      sum += label;
    }
    mean = sum / Math.max(1, matched.length);
    double covariance = 0;
    double matchedSquares = 0;
    double labelSquares = 0;
    for (int i = 0; i < matched.length; i++) {
      double label = points.get(i).discs() - mean;
      covariance += label * (matched[i] - mean);
      matchedSquares += (matched[i] - mean) * (matched[i] - mean);
      labelSquares += label * label;
    }
    boolean varies = matchedSquares > 1e-9;
    slope = varies ? Math.max(MIN_SLOPE, Math.min(1, covariance / matchedSquares)) : MIN_SLOPE;
    correlation = varies ? covariance / Math.sqrt(matchedSquares * labelSquares) : 0;
  }

  private void averageTies() {
    for (int from = 0, to = 0; from < matched.length; from = to) {
      double sum = 0;
      for (; to < matched.length && points.get(to).value() == points.get(from).value(); to++) {
        sum += matched[to];
      }
      Arrays.fill(matched, from, to, sum / (to - from));
    }
  }

  /** Between the labels and the values' ranks, from -1 to 1. */
  double correlation() {
    return correlation;
  }

  /** Null if the values hardly vary. */
  @Nullable ValueMap map() {
    double[] values = new double[QUANTILES.length];
    double[] discs = new double[QUANTILES.length];
    int knots = 0;
    for (int i = 0; i < QUANTILES.length && !points.isEmpty(); i++) {
      int rank = (int) (QUANTILES[i] * points.size());
      if (knots == 0 || points.get(rank).value() > values[knots - 1]) {
        double fitted = mean + slope * (matched[rank] - mean);
        values[knots] = points.get(rank).value();
        discs[knots] = knots == 0 ? fitted : Math.max(fitted, discs[knots - 1] + MIN_STEP);
        knots++;
      }
    }
    return knots < 2
        ? null
        : new ValueMap(Arrays.copyOf(values, knots), Arrays.copyOf(discs, knots));
  }
}
