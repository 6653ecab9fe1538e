package io.github.othello4j.search.internal.solver;

/**
 * How sure one pass of the solver is. The early ones skip what a shallow search shows to be far
 * from the window, and leave the exact one its score and its best moves for a small part of its
 * cost.
 */
enum Pass {
  BOLD(0.8, 16),
  CAREFUL(1.7, 22),
  NEARLY_EXACT(2.5, 27),
  EXACT(Double.POSITIVE_INFINITY, 0);

  /** Smaller trees are solved exactly in every pass, which the later passes can then reuse. */
  private static final int PRUNED_EMPTIES = 12;

  private static final Pass[] ALL = values();

  /** How many standard deviations from the window count as far. */
  final double confidence;

  /** With fewer empty squares, the pass costs more than it saves. */
  final int leastEmpties;

  Pass(double confidence, int leastEmpties) {
    this.confidence = confidence;
    this.leastEmpties = leastEmpties;
  }

  boolean prunes(int empties) {
    return this != EXACT && empties >= PRUNED_EMPTIES;
  }

  /** Ranks results for the table: by the size of the tree, and then by how sure they are. */
  @SuppressWarnings("EnumOrdinal")
  int quality(int empties) {
    return ALL.length * empties + (prunes(empties) ? this : EXACT).ordinal();
  }

  static Pass of(int quality) {
    return ALL[quality % ALL.length];
  }
}
