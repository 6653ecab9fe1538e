package io.github.othello4j.search.match;

/** A 95% confidence interval for a mean score from 0 to 1. */
record ScoreInterval(double low, double high) {
  private static final double Z_95 = 1.96;

  /**
   * The two games of an opening are not independent, so the pair is the sample. One won and one
   * lost pair are added, after Agresti and Coull: without them a short or one-sided match would
   * show no variance, and so claim certainty.
   *
   * @param mean of the pairs' scores
   * @param meanSquare of the same
   * @param pairs how many distinct pairs there are
   */
  static ScoreInterval overPairs(double mean, double meanSquare, int pairs) {
    double count = pairs + 2;
    double centre = (pairs * mean + 1) / count;
    double variance = (pairs * meanSquare + 1) / count - centre * centre;
    double halfWidth = Z_95 * Math.sqrt(variance / (count - 1));
    return new ScoreInterval(
        Math.max(0, Math.min(mean, centre - halfWidth)),
        Math.min(1, Math.max(mean, centre + halfWidth)));
  }

  /** The score that is expected at a rating difference. */
  static double score(double elo) {
    return 1 / (1 + StrictMath.pow(10, -elo / 400));
  }

  /** The rating difference at which a score is expected. */
  static double elo(double score) {
    return 400 * Math.log10(score / (1 - score));
  }
}
