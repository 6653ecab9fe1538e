package io.github.othello4j.search.internal.book;

import java.util.OptionalDouble;

/** A book's scores: hundredths of a disc for the side to move, which fit a {@code short}. */
public final class BookScores {
  /** No score. It is below every real one. */
  static final int NONE = Short.MIN_VALUE;

  static final int DISC = 100;
  static final int MAX = 64 * DISC;

  private BookScores() {}

  public static OptionalDouble toDiscs(int score) {
    return score == NONE ? OptionalDouble.empty() : OptionalDouble.of((double) score / DISC);
  }

  /** How many discs a score is below the best. */
  public static double loss(int score, int best) {
    return (double) (best - score) / DISC;
  }

  /** Halves round away from zero, so that a score and its negation round alike. */
  static int toWholeDiscs(int score) {
    return Integer.signum(score) * ((Math.abs(score) + DISC / 2) / DISC);
  }

  static int negate(int score) {
    return score == NONE ? NONE : -score;
  }

  /** Throws IllegalArgumentException for a score from a file that no position can have. */
  static void check(int score) {
    if (score != NONE && Math.abs(score) > MAX) {
      throw new IllegalArgumentException("a score of " + score / DISC + " discs is impossible");
    }
  }
}
