package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.search.internal.evaluation.ValueScale;

/**
 * Multi-ProbCut (Buro, 1997): when a shallow search is far outside the window, the deep one would
 * very likely be too. The evaluator's calibration says how far that is. One for each thread.
 */
public final class ProbCut {
  /** In standard deviations, so that about 88% of the closest calls are right. */
  private static final double CONFIDENCE = 1.2;

  private final PvSearch search;
  private final LeafSearch leaves;
  private final Calibration calibration;
  private final long board;

  ProbCut(PvSearch search, LeafSearch leaves, Calibration calibration) {
    this.search = search;
    this.leaves = leaves;
    this.calibration = calibration;
    this.board = calibration.shape().squares();
  }

  /**
   * The midgame's test. It searches half the depth or a little less, with the same parity. In the
   * last plies the static value alone decides, as in futility pruning.
   */
  int test(long mover, long opponent, Side side, int alpha, int depth) {
    int shallow = depth == 1 ? 0 : (depth - 1) / 4 * 2 + (depth & 1);
    return test(mover, opponent, side, alpha, shallow, depth, CONFIDENCE);
  }

  /**
   * 1 if a deep search would very likely fail high, -1 if it would very likely fail low, else 0.
   *
   * @param deep as many plies as there are empty squares for the exact result
   * @param confidence in standard deviations
   */
  public int test(
      long mover, long opponent, Side side, int alpha, int shallow, int deep, double confidence) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int margin =
        (int) (confidence * ValueScale.DISC * calibration.deviation(empties, shallow, deep));
    long lead = leaves.staticValue(mover, opponent, side) - (long) centre(alpha, empties, 0, deep);
    if (shallow == 0) {
      return Math.abs(lead) > margin ? Long.signum(lead) : 0;
    }
    // The shallow search seldom succeeds unless the static value is on the same side.
    if (Math.abs(lead) < margin / 4) {
      return 0;
    }
    int bound = centre(alpha, empties, shallow, deep) + (lead > 0 ? margin : -margin);
    boolean above = search.scout(mover, opponent, side, bound, shallow) > bound;
    return above == (lead > 0) ? Long.signum(lead) : 0;
  }

  /** The shallow value that predicts a deep one of alpha. */
  private int centre(int alpha, int empties, int shallow, int deep) {
    return alpha - (int) (ValueScale.DISC * calibration.meanError(empties, shallow, deep));
  }
}
