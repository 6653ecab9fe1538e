package io.github.othello4j.search.human;

/** How likely some moves are from a player of each skill, on an even grid. Immutable. */
final class Likelihood {
  private static final int STEPS = 60;

  static final Likelihood NONE = new Likelihood(new double[STEPS + 1], 0);

  private final double[] logs;
  final int moves;

  private Likelihood(double[] logs, int moves) {
    this.logs = logs;
    this.moves = moves;
  }

  /** Of one move. */
  static Likelihood of(Preferences preferences, int played) {
    double[] logs = new double[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
      logs[i] = StrictMath.log(preferences.chances(skillAt(i))[played]);
    }
    return new Likelihood(logs, 1);
  }

  private static double skillAt(double step) {
    return 2 * step / STEPS - 1;
  }

  Likelihood and(Likelihood other) {
    double[] sums = logs.clone();
    for (int i = 0; i <= STEPS; i++) {
      sums[i] += other.logs[i];
    }
    return new Likelihood(sums, moves + other.moves);
  }

  /** The skill below which a share of the posterior lies. */
  double quantile(double share, Tempering tempering) {
    double[] posterior = posterior(tempering);
    double left = share;
    int i = 0;
    while (i < STEPS && left > posterior[i]) {
      left -= posterior[i++];
    }
    return Math.max(-1, Math.min(1, skillAt(i - 0.5 + left / posterior[i])));
  }

  /** The posterior's mass at the grid's nearest point. */
  double chanceOf(double skill, Tempering tempering) {
    return posterior(tempering)[(int) Math.rint((skill + 1) / 2 * STEPS)];
  }

  /** The prior is flat: a model's users are not drawn from the players that it was fitted to. */
  private double[] posterior(Tempering tempering) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double log : logs) {
      largest = Math.max(largest, log);
    }
    double[] posterior = new double[STEPS + 1];
    double total = 0;
    for (int i = 0; i <= STEPS; i++) {
      posterior[i] = StrictMath.exp((logs[i] - largest) / tempering.temperature(moves));
      total += posterior[i];
    }
    for (int i = 0; i <= STEPS; i++) {
      posterior[i] /= total;
    }
    return posterior;
  }
}
