package io.github.othello4j.search.human;

import java.util.List;

/**
 * How far to distrust a likelihood. A person's moves are not independent, and nobody plays exactly
 * at their rating, so the temperature grows with the moves and an interval never shrinks to
 * nothing.
 */
record Tempering(double base, double perMove) {
  /** Some moves of a player whose skill is known. */
  record Case(Likelihood likelihood, double skill, double weight) {
    static Case together(List<Case> cases) {
      Likelihood likelihood = Likelihood.NONE;
      double skill = 0;
      double weight = 0;
      for (Case one : cases) {
        likelihood = likelihood.and(one.likelihood);
        skill += one.skill / cases.size();
        weight += one.weight;
      }
      return new Case(likelihood, skill, weight);
    }
  }

  /**
   * Few kept players have many games, so a fit may miss how far ratings are from play. In the
   * federation's games 0.004 left 15% of ten-game ratings outside their interval, and this 10%.
   */
  private static final double LEAST_PER_MOVE = 0.008;

  static final Tempering NONE = new Tempering(1, 0);

  Tempering {
    if (!(base > 0 && perMove >= 0)) {
      throw new IllegalArgumentException("its temperature is not positive");
    }
  }

  double temperature(int moves) {
    return base + perMove * moves;
  }

  /** The one, on a grid, under which the true skills are likeliest. */
  static Tempering fit(List<Case> cases) {
    Tempering best = NONE;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (double base = 1; base < 3; base *= 1.15) {
      for (double perMove = LEAST_PER_MOVE; perMove < 0.1; perMove *= 1.3) {
        Tempering tried = new Tempering(base, perMove);
        double score = 0;
        for (Case known : cases) {
          score +=
              known.weight() * StrictMath.log(known.likelihood().chanceOf(known.skill(), tried));
        }
        if (score > bestScore) {
          bestScore = score;
          best = tried;
        }
      }
    }
    return best;
  }
}
