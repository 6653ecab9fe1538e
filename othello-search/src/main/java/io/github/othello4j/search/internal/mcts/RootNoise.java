package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.internal.SplitMix;

/** Dirichlet noise on the root's priors, as in AlphaZero's self-play. Immutable. */
final class RootNoise {
  private final double alpha;
  private final double share;
  private final long seed;

  RootNoise(MctsSettings settings, long seed) {
    this.alpha = settings.noiseAlpha();
    this.share = settings.noiseShare();
    this.seed = seed;
  }

  /** Replaces a share of the legal squares' priors by noise, the same on each call. */
  void addTo(double[] priors, long legal) {
    if (share == 0) {
      return;
    }
    double[] noise = dirichlet(alpha, Long.bitCount(legal), new SplitMix(seed));
    int move = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      priors[square] += share * (noise[move++] - priors[square]);
    }
  }

  /** Adds the noise to a root that an earlier search expanded. */
  void addTo(Tree tree, long legal) {
    if (legal == 0 || tree.isLeaf(Tree.ROOT)) {
      return;
    }
    double[] priors = new double[64];
    for (int child = tree.firstChild(Tree.ROOT); child < tree.endChild(Tree.ROOT); child++) {
      priors[tree.square(child)] = tree.prior(child);
    }
    addTo(priors, legal);
    for (int child = tree.firstChild(Tree.ROOT); child < tree.endChild(Tree.ROOT); child++) {
      tree.setPrior(child, priors[tree.square(child)]);
    }
  }

  /** Gamma variates divided by their sum. They are held as logarithms, or small ones would be 0. */
  static double[] dirichlet(double alpha, int count, SplitMix random) {
    double[] shares = new double[count];
    double largest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      // Gamma(α) is Gamma(α + 1) × U^(1/α).
      shares[i] = logGamma(alpha + 1, random) + logUniform(random) / alpha;
      largest = Math.max(largest, shares[i]);
    }
    double total = 0;
    for (int i = 0; i < count; i++) {
      shares[i] = StrictMath.exp(shares[i] - largest);
      total += shares[i];
    }
    for (int i = 0; i < count; i++) {
      shares[i] /= total;
    }
    return shares;
  }

  /** The logarithm of a gamma variate of a shape of at least 1, by Marsaglia and Tsang's method. */
  private static double logGamma(double shape, SplitMix random) {
    double d = shape - 1.0 / 3;
    while (true) {
      double radius = Math.sqrt(-2 * logUniform(random));
      double normal = radius * StrictMath.cos(2 * Math.PI * random.nextDouble());
      double root = 1 + normal / Math.sqrt(9 * d);
      double v = root * root * root;
      if (v > 0 && logUniform(random) < normal * normal / 2 + d * (1 - v + StrictMath.log(v))) {
        return StrictMath.log(d * v);
      }
    }
  }

  private static double logUniform(SplitMix random) {
    return StrictMath.log(1 - random.nextDouble());
  }
}
