package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.search.internal.evaluation.ValueScale;

/**
 * Multi-ProbCut (Buro, 1997): when a shallow search is far outside the window, the deep one would
 * very likely be too. The evaluator's calibration says how far that is. One for each thread.
 */
public final class ProbCut {
  // Gains are in discs a game at equal time, ±0.2, from some 6,000 games at about 10,000 nodes a
  // move. Twice the time gains 2.3.

  /** The margin beside the principal variation, in standard deviations. */
  private static final double CONFIDENCE = 1.3;

  /** It shrinks by this for each detour, since a wrong cut there seldom reaches the root: +0.4. */
  private static final double DETOUR = 0.2;

  /** From 1.0, it loses 0.2. A first margin of 1.1 gains, but doubles the blunders. */
  private static final double LEAST_CONFIDENCE = 0.7;

  /**
   * A shallow search is quick anyway, and no later iteration mends its wrong cuts. With this, depth
   * 6 loses over 4 discs to full width in 21 of 10,000 random positions, and without it in 44.
   */
  private static final double SHALLOW_FACTOR = 1.35;

  /** Solved leaves differ more from a shallow search than evaluated ones do: +0.2. */
  private static final double SOLVED_FACTOR = 1.3;

  /** A side with few moves is misjudged more, so margins go by this power of mobility: +0.3. */
  private static final double MOBILITY_POWER = -0.7;

  private static final double[] BY_MOBILITY = new double[64];

  static {
    for (int moves = 0; moves < BY_MOBILITY.length; moves++) {
      BY_MOBILITY[moves] = StrictMath.pow(moves + 1, MOBILITY_POWER);
    }
  }

  private final PvSearch search;
  private final LeafSearch leaves;
  private final Calibration calibration;
  private final long board;
  private final double depthFactor;

  ProbCut(PvSearch search, LeafSearch leaves, Calibration calibration, boolean isShallow) {
    this.search = search;
    this.leaves = leaves;
    this.calibration = calibration;
    this.board = calibration.shape().squares();
    this.depthFactor = isShallow ? SHALLOW_FACTOR : 1;
  }

  /**
   * The midgame's test. It searches about half the depth, with the same parity; a third gained
   * nothing. In the last two plies the static value alone decides, as in futility pruning.
   *
   * @param detours how many moves since the principal variation were not their node's first
   */
  int test(long mover, long opponent, Side side, int alpha, int depth, long moves, int detours) {
    int shallow = depth == 1 ? 0 : depth / 4 * 2 + (depth & 1);
    double confidence =
        Math.max(LEAST_CONFIDENCE, CONFIDENCE - DETOUR * detours)
            * depthFactor
            * (search.isToEnd(mover, opponent, depth) ? SOLVED_FACTOR : 1)
            * BY_MOBILITY[Long.bitCount(moves)]
            / BY_MOBILITY[usualMobility(mover | opponent)];
    return test(mover, opponent, side, alpha, shallow, depth, confidence, detours);
  }

  /** What the calibration's positions had: ten moves on 8×8, and fewer as the board fills. */
  private int usualMobility(long discs) {
    return Math.min(Long.bitCount(board) * 10 / 64, (2 * Long.bitCount(board & ~discs) + 4) / 5);
  }

  /**
   * 1 if a deep search would very likely fail high, -1 if it would very likely fail low, else 0.
   *
   * @param deep as many plies as there are empty squares for the exact result
   * @param confidence in standard deviations
   * @param detours for the shallow search
   */
  public int test(
      long mover,
      long opponent,
      Side side,
      int alpha,
      int shallow,
      int deep,
      double confidence,
      int detours) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int margin =
        (int) (confidence * ValueScale.DISC * calibration.deviation(empties, shallow, deep));
    long lead = leaves.staticValue(mover, opponent, side) - (long) centre(alpha, empties, 0, deep);
    if (shallow == 0) {
      return Math.abs(lead) > margin ? Long.signum(lead) : 0;
    }
    // The shallow search seldom succeeds unless the static value is halfway there: +0.2.
    if (Math.abs(lead) < margin / 2) {
      return 0;
    }
    int bound = centre(alpha, empties, shallow, deep) + (lead > 0 ? margin : -margin);
    boolean above = search.scout(mover, opponent, side, bound, shallow, detours) > bound;
    return above == (lead > 0) ? Long.signum(lead) : 0;
  }

  /** The shallow value that predicts a deep one of alpha. */
  private int centre(int alpha, int empties, int shallow, int deep) {
    return alpha - (int) (ValueScale.DISC * calibration.meanError(empties, shallow, deep));
  }
}
