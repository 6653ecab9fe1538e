package io.github.othello4j.search.match;

import io.github.othello4j.search.match.SprtResult.Decision;
import java.util.SplittableRandom;

/**
 * Runs sequential tests on simulated pairs of games with a known Elo difference. {@link #main}
 * prints the error rates and lengths that docs/matches.md sums up.
 *
 * @param acceptedH1 the share of the runs that accepted H1
 */
record SprtSimulation(double acceptedH1, double meanGames) {
  /**
   * @param even the share of pairs that end 1-1 whoever plays, as when the opening decides both
   *     games. In the others the games are independent, and 4% are drawn.
   */
  static SprtSimulation run(Sprt test, double elo, double even, int runs) {
    SplittableRandom random = new SplittableRandom(1);
    double score = 0.5 + (1 / (1 + Math.pow(10, -elo / 400)) - 0.5) / (1 - even);
    int accepted = 0;
    long games = 0;
    for (int run = 0; run < runs; run++) {
      Pentanomial pairs = Pentanomial.EMPTY;
      Decision decision = Decision.UNDECIDED;
      while (decision == Decision.UNDECIDED) {
        pairs =
            pairs.plus(random.nextDouble() < even ? 2 : game(score, random) + game(score, random));
        decision = test.after(pairs, pairs.total()).decision();
      }
      accepted += decision == Decision.H1 ? 1 : 0;
      games += 2L * pairs.total();
    }
    return new SprtSimulation((double) accepted / runs, (double) games / runs);
  }

  private static int game(double score, SplittableRandom random) {
    double luck = random.nextDouble();
    return luck < score - 0.02 ? 2 : luck < score + 0.02 ? 1 : 0;
  }

  public static void main(String[] args) {
    for (int elo1 : new int[] {10, 20, 50, 100}) {
      for (double even : new double[] {0, 0.5}) {
        SprtSimulation h0 = run(Sprt.of(0, elo1), 0, even, 4000);
        SprtSimulation h1 = run(Sprt.of(0, elo1), elo1, even, 4000);
        SprtSimulation between = run(Sprt.of(0, elo1), elo1 / 2.0, even, 1000);
        System.out.printf(
            "| 0,%d | %.0f%% | %.1f%% | %.1f%% | %,.0f | %,.0f |%n",
            elo1,
            100 * even,
            100 * h0.acceptedH1,
            100 * (1 - h1.acceptedH1),
            (h0.meanGames + h1.meanGames) / 2,
            between.meanGames);
      }
    }
  }
}
