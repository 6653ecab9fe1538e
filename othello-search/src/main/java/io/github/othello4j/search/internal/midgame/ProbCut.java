package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.search.internal.evaluation.Values;

/**
 * Multi-ProbCut (Buro, 1997): when a shallow search is far outside the window, the deep one would
 * very likely be too. The deviations belong to the bundled network, and come from the {@code
 * ProbCutFit} benchmark; beyond the depths that it measures they stop shrinking.
 */
public final class ProbCut {
  /** Below this, the shallow search would be the whole search. */
  static final int LEAST_DEPTH = 3;

  /** In standard deviations, so that about 92% of the closest calls are right. */
  private static final double CONFIDENCE = 1.4;

  /** Filled in as needed. Threads that race write the same number. */
  private static final int[] MARGINS = new int[64 * 64];

  private ProbCut() {}

  /** Half the depth or a little less, with the same side moving last. */
  static int shallowDepth(int depth) {
    return (depth - 1) / 4 * 2 + (depth & 1);
  }

  /** How far outside the window the shallow value must be, on the scale of {@link Values}. */
  static int margin(int empties, int depth) {
    int at = 64 * empties + depth;
    if (MARGINS[at] == 0) {
      double deviation = deviation(empties, shallowDepth(depth), depth);
      MARGINS[at] = (int) (CONFIDENCE * Values.DISC * deviation);
    }
    return MARGINS[at];
  }

  /** In discs, between the values of two depths. */
  private static double deviation(int empties, int shallow, int deep) {
    return StrictMath.exp(
        1.799
            - 0.0282 * empties
            - 0.1151 * Math.min(shallow, 8)
            + 0.2920 * StrictMath.log(deep - shallow));
  }

  /** In discs, between the value of a shallow search and the exact margin. */
  public static double endgameDeviation(int empties, int shallow) {
    return StrictMath.exp(2.133 - 0.0143 * Math.min(empties, 20) - 0.0869 * Math.min(shallow, 8));
  }
}
