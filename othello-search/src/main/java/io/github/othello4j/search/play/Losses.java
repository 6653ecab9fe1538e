package io.github.othello4j.search.play;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.ScoredMove;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** How much each move loses against the best, and a choice among those that lose little. */
final class Losses {
  /** A move that loses all that is allowed is e² times, about 7 times, rarer than the best. */
  private static final double STEEPNESS = 2;

  private Losses() {}

  /**
   * In discs. A proof outranks an estimate of any size, so the difference alone can be negative.
   */
  static double of(ScoredMove move, ScoredMove best) {
    long hundredths = Math.round(100 * (best.score().discs() - move.score().discs()));
    return Math.max(0, hundredths) / 100.0;
  }

  /** Draws one of the moves, given best first, that lose at most a positive number of discs. */
  static Move pick(List<ScoredMove> moves, double allowed, RandomGenerator random) {
    double[] weights =
        moves.stream()
            .mapToDouble(move -> of(move, moves.get(0)))
            .map(loss -> loss > allowed ? 0 : StrictMath.exp(-STEEPNESS * loss / allowed))
            .toArray();
    double ticket = random.nextDouble() * Arrays.stream(weights).sum();
    for (int i = weights.length - 1; i > 0; i--) {
      ticket -= weights[i];
      if (ticket < 0) {
        return moves.get(i).move();
      }
    }
    return moves.get(0).move();
  }
}
