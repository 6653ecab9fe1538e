package io.github.othello4j.search.match;

import io.github.othello4j.core.internal.Backports;
import java.util.Arrays;
import java.util.List;

/** How many pairs of games gave a player 0, ½, 1, 1½ and 2 points. Immutable. */
final class Pentanomial {
  static final Pentanomial EMPTY = new Pentanomial(0, 0, 0, 0, 0);

  /** Enough for nine digits of the multiplier; at a maximum the error is that squared. */
  private static final int BISECTIONS = 40;

  private final int[] counts;

  Pentanomial(int... counts) {
    this.counts = counts;
  }

  /** With one more pair, of 0 to 4 half points. */
  Pentanomial plus(int halfPoints) {
    int[] more = counts.clone();
    more[halfPoints]++;
    return new Pentanomial(more);
  }

  /** The opponent's counts. */
  Pentanomial reversed() {
    return new Pentanomial(counts[4], counts[3], counts[2], counts[1], counts[0]);
  }

  List<Integer> counts() {
    return Arrays.stream(counts).boxed().collect(Backports.toList());
  }

  int total() {
    return counts[0] + counts[1] + counts[2] + counts[3] + counts[4];
  }

  /** The mean square of the pairs' scores, each from 0 to 1; 0 without pairs. */
  double meanSquare() {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * score(i) * score(i);
    }
    return sum / Math.max(1, total());
  }

  /**
   * The log-likelihood of the counts under the likeliest distribution with a given mean score, less
   * that under their own frequencies. That distribution is {@code frequency / (1 + λ (score -
   * mean))}, for a Lagrange multiplier λ. Where λ ends at a limit of its range, the remaining
   * probability lies on a score of 0 or 1 that has not occurred, so empty counts need no prior.
   */
  double logLikelihood(double mean) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
      double lambda = (low + high) / 2;
      if (slope(lambda, mean) > 0) {
        low = lambda;
      } else {
        high = lambda;
      }
    }
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum -= counts[i] * StrictMath.log1p((low + high) / 2 * (score(i) - mean));
    }
    return sum;
  }

  /** Falls as λ rises, and is zero where the distribution has the mean. */
  private double slope(double lambda, double mean) {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * (score(i) - mean) / (1 + lambda * (score(i) - mean));
    }
    return sum;
  }

  private static double score(int halfPoints) {
    return halfPoints / 4.0;
  }
}
