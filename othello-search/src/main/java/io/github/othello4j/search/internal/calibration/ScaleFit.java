package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.eval.internal.calibration.ValueMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects an evaluator's values beside their labels, and fits a map for each number of empties.
 */
final class ScaleFit {
  /**
   * A map also takes the positions this many empty squares away, or further until it has enough.
   */
  private static final int WINDOW = 4;

  private static final int MIN_POINTS = 300;

  private final List<List<QuantileMatching.Point>> byEmpties = new ArrayList<>();

  ScaleFit(int squares) {
    while (byEmpties.size() <= squares) {
      byEmpties.add(new ArrayList<>());
    }
  }

  void add(LabelledPosition labelled, double value) {
    byEmpties
        .get(labelled.position().emptyCount())
        .add(new QuantileMatching.Point(value + 0.0, labelled.discs()));
  }

  /** The map for a number of empty squares; null if the values never vary. */
  @Nullable ValueMap map(int empties) {
    ValueMap map = null;
    for (int window = WINDOW; map == null && window < 2 * byEmpties.size(); window *= 2) {
      List<QuantileMatching.Point> points = near(empties, window);
      if (points.size() >= MIN_POINTS || window >= byEmpties.size()) {
        map = new QuantileMatching(points).map();
      }
    }
    return map;
  }

  /** Only counts of the same parity, since many evaluators favour the mover at one of the two. */
  private List<QuantileMatching.Point> near(int empties, int window) {
    List<QuantileMatching.Point> points = new ArrayList<>();
    for (int other = empties % 2; other < byEmpties.size(); other += 2) {
      if (Math.abs(other - empties) <= window) {
        points.addAll(byEmpties.get(other));
      }
    }
    return points;
  }

  /** The mean correlation between values and labels, from 1 empty square up to a number. */
  double correlation(int maxEmpties) {
    double sum = 0;
    int count = 0;
    for (List<QuantileMatching.Point> points : byEmpties.subList(1, maxEmpties + 1)) {
      sum += points.size() * new QuantileMatching(points).correlation();
      count += points.size();
    }
    return sum / Math.max(1, count);
  }
}
