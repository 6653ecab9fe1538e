package io.github.othello4j.search.internal.deepening;

import io.github.othello4j.search.internal.Tune;
import io.github.othello4j.search.internal.Values;

/**
 * Multi-ProbCut (Buro, 1997): when a shallow search is far outside the window, the deep one would
 * very likely be too. The deviations belong to the bundled network, and come from the {@code
 * probcut} benchmark.
 */
public final class ProbCut {
  static final int LEAST_DEPTH = Tune.of("pcd", 3);

  /** In standard deviations. */
  private static final double CONFIDENCE = Tune.of("pct", 150) / 100.0;

  private static final int PCS = Tune.of("pcs", 1);

  private ProbCut() {}

  /** Half the depth or a little less, with the same side moving last. */
  static int shallowDepth(int depth) {
    return Math.max(0, (depth - PCS) / 4 * 2) + (depth & 1);
  }

  /** How far outside the window the shallow value must be, on the scale of {@link Values}. */
  static int margin(int empties, int depth) {
    return (int) (CONFIDENCE * Values.DISC * deviation(empties, shallowDepth(depth), depth));
  }

  /** In discs, between the values of two depths. */
  private static double deviation(int empties, int shallow, int deep) {
    return Math.exp(1.55 - 0.022 * empties - 0.14 * shallow + 0.07 * Math.min(deep, 12));
  }

  /** In discs, between the value of a shallow search and the exact margin. */
  public static double endgameDeviation(int empties, int shallow) {
    return Math.exp(1.4 + 0.015 * Math.min(empties, 26) - 0.06 * shallow);
  }
}
