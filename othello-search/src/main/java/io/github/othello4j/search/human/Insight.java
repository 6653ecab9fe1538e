package io.github.othello4j.search.human;

import java.util.List;

/**
 * Corrects a move's chance for the knowledge that a deep search finds it best. People see some of
 * what the model's shallow searches miss, and more of it the stronger they are. It is a logistic
 * regression on the chance's logit and the skill.
 */
record Insight(double constant, double perSkill, double perLogit) {
  /** Changes nothing. */
  static final Insight NONE = new Insight(0, 0, 0);

  private static final int STEPS = 500;

  /** Stable while the logits' mean square is under 16, and it is about 4. */
  private static final double RATE = 0.5;

  private static final double LEAST_CHANCE = 1e-4;

  /** The model's chance of a best move, and whether the player found it. */
  record Case(double chance, double skill, boolean found) {}

  double correct(double chance, double skill) {
    double logit = logit(chance);
    return 1 / (1 + StrictMath.exp(-(logit + constant + perSkill * skill + perLogit * logit)));
  }

  private static double logit(double chance) {
    double bounded = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, chance));
    return StrictMath.log(bounded / (1 - bounded));
  }

  /** By gradient descent. */
  static Insight fit(List<Case> cases) {
    Insight fit = NONE;
    for (int step = 0; step < STEPS; step++) {
      double constant = fit.constant;
      double perSkill = fit.perSkill;
      double perLogit = fit.perLogit;
      for (Case known : cases) {
        double error = fit.correct(known.chance(), known.skill()) - (known.found() ? 1 : 0);
        double change = RATE * error / cases.size();
        constant -= change;
        perSkill -= change * known.skill();
        perLogit -= change * logit(known.chance());
      }
      fit = new Insight(constant, perSkill, perLogit);
    }
    return fit;
  }
}
