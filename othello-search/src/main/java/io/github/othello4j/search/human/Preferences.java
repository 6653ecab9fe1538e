package io.github.othello4j.search.human;

/**
 * How people of every skill choose in one position. A move's logit is a quadratic in the skill, so
 * one pass of the network serves all ratings, and play changes smoothly between them.
 */
final class Preferences {
  /** The coefficients of a quadratic. */
  static final int TERMS = 3;

  private final float[][] terms;

  Preferences(float[][] termsByMove) {
    this.terms = termsByMove;
  }

  /** The chance of each move. They add up to 1, and none is 0. */
  double[] chances(double skill) {
    double[] chances = new double[terms.length];
    double largest = Double.NEGATIVE_INFINITY;
    for (int move = 0; move < chances.length; move++) {
      chances[move] = terms[move][0] + skill * (terms[move][1] + skill * terms[move][2]);
      largest = Math.max(largest, chances[move]);
    }
    double total = 0;
    for (int move = 0; move < chances.length; move++) {
      chances[move] = StrictMath.exp(Math.max(-50, chances[move] - largest));
      total += chances[move];
    }
    for (int move = 0; move < chances.length; move++) {
      chances[move] /= total;
    }
    return chances;
  }
}
