package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.search.internal.endgame.shallow.FastestFirstSearch;
import io.github.othello4j.search.internal.midgame.SolvedLeaves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The confidence of ProbCut in one pass of the solver. The selective passes cost a small part of
 * the exact one, and give it a first guess and best moves.
 */
enum Selectivity {
  PERCENT_30(0.8, 30, Integer.MAX_VALUE),
  PERCENT_50(1.25, 50, Integer.MAX_VALUE),
  PERCENT_70(1.7, 70, 22),
  PERCENT_90(2.5, 90, 27),
  PERCENT_95(3.1, 95, Integer.MAX_VALUE),
  EXACT(Double.POSITIVE_INFINITY, 100, 0);

  /** Trees up to this are solved exactly in every pass, which the later passes can then reuse. */
  private static final int UNPRUNED_EMPTIES = FastestFirstSearch.MOST_EMPTIES;

  /** With fewer empty squares, a proof costs little more than a selective pass. */
  private static final int SELECTIVE_EMPTIES = 16;

  /** A midgame search that came this near to the end chose as well as the two lowest passes. */
  private static final int NEARLY_SOLVED_PLIES = SolvedLeaves.REACH;

  private static final int COUNT = values().length;

  /** How many standard deviations from the window count as far. */
  final double deviations;

  /** About how often the pass finds the exact margin, as {@code SolverConfidence} measures. */
  final int percent;

  /** With fewer empty squares it runs only first or on request: it costs more than it saves. */
  private final int leastEmpties;

  Selectivity(double deviations, int percent, int leastEmpties) {
    this.deviations = deviations;
    this.percent = percent;
    this.leastEmpties = leastEmpties;
  }

  /**
   * The passes in order, up to the first that has a confidence. A small endgame gets a proof.
   *
   * @param searched the depth of the estimate that they are to improve on
   */
  static List<Selectivity> passes(int empties, int searched, int percent) {
    Selectivity first = empties - searched <= NEARLY_SOLVED_PLIES ? PERCENT_70 : PERCENT_30;
    List<Selectivity> passes = new ArrayList<>();
    for (Selectivity pass : Arrays.copyOfRange(values(), first.ordinal(), COUNT)) {
      if (pass == EXACT || (pass.percent >= percent && empties >= SELECTIVE_EMPTIES)) {
        passes.add(pass);
        break;
      }
      if (empties >= (pass == first ? SELECTIVE_EMPTIES : pass.leastEmpties)) {
        passes.add(pass);
      }
    }
    return passes;
  }

  /** ProbCut predicts the result with five plies for every seven empties over 12. */
  static int probCutDepth(int empties) {
    return Math.max(0, empties - UNPRUNED_EMPTIES) * 5 / 7;
  }

  boolean prunes(int empties) {
    return this != EXACT && empties > UNPRUNED_EMPTIES;
  }

  /** The draft of a table entry: by empty squares, and then by confidence. */
  int draft(int empties) {
    return COUNT * empties + (prunes(empties) ? this : EXACT).ordinal();
  }
}
