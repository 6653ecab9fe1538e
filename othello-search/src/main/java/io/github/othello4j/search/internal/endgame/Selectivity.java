package io.github.othello4j.search.internal.endgame;

/**
 * The confidence of ProbCut in one pass of the solver. The selective passes cost a small part of
 * the exact one, and give it a first guess and best moves.
 */
enum Selectivity {
  LOW(0.8, 16),
  MEDIUM(1.7, 22),
  HIGH(2.5, 27),
  EXACT(Double.POSITIVE_INFINITY, 0);

  /** Smaller trees are solved exactly in every pass, which the later passes can then reuse. */
  private static final int PRUNED_EMPTIES = 12;

  private static final int COUNT = values().length;

  /** How many standard deviations from the window count as far. */
  final double confidence;

  /** With fewer empty squares, the pass costs more than it saves. */
  final int leastEmpties;

  Selectivity(double confidence, int leastEmpties) {
    this.confidence = confidence;
    this.leastEmpties = leastEmpties;
  }

  /** ProbCut predicts the result with five plies for every seven empties over 12. */
  static int probCutDepth(int empties) {
    return Math.max(0, empties - PRUNED_EMPTIES) * 5 / 7;
  }

  boolean prunes(int empties) {
    return this != EXACT && empties >= PRUNED_EMPTIES;
  }

  /** The draft of a table entry: by empty squares, and then by confidence. */
  int draft(int empties) {
    return COUNT * empties + (prunes(empties) ? this : EXACT).ordinal();
  }
}
