package io.github.othello4j.search.check;

import java.util.Locale;

/**
 * What an {@link EvaluatorCheck} holds an evaluator to, in the order of checking. The set is
 * closed: no release will add a rule, which would break its users' tests.
 */
public enum Rule {
  /**
   * Every value is a finite number, nothing is thrown, the units a disc are positive, and a
   * calibration that it carries still fits.
   */
  FINITE,
  /** A position gets the same value whatever was evaluated before. */
  REPEATABLE,
  /** Rotating or reflecting the board changes the value by less than 0.01 discs. */
  SYMMETRIC,
  /**
   * A higher value goes with a better result for the side to move, whichever its colour. It is
   * tried on solved endgames, so a sign that is wrong only earlier in the game goes unseen.
   */
  SIGN,
  /** A session gives the same values as the evaluator, in any order, and usable priors. */
  SESSION,
  /** Threads that call the evaluator and their own sessions at once get the same values. */
  THREAD_SAFE;

  /** {@return the name in lower case, such as {@code thread-safe}} */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
