package io.github.othello4j.search.play;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.internal.WeightedChoice;
import java.util.List;

/** How much each move loses against the best, and a choice among those that lose little. */
final class Losses {

  private Losses() {}

  /**
   * In discs. A proof outranks an estimate of any size. An estimate below a proven loss says
   * nothing about the gap between them, and counts as a draw.
   */
  static double of(ScoredMove move, ScoredMove best) {
    double discs = best.score().discs() - move.score().discs();
    if (discs <= 0 && isEstimate(best) && !isEstimate(move)) {
      discs = -move.score().discs();
    }
    return Math.max(0, Math.round(100 * discs)) / 100.0;
  }

  /** A move that only looks better than a proven win may be no mistake, but it risks that win. */
  private static double risk(ScoredMove move, ScoredMove best) {
    double loss = of(move, best);
    return loss == 0 && isEstimate(move) && !isEstimate(best) ? best.score().discs() : loss;
  }

  private static boolean isEstimate(ScoredMove move) {
    return move.score().kind() == Score.Kind.ESTIMATE;
  }

  /** Draws one of the moves, given best first, that lose at most a positive number of discs. */
  static Move pick(List<ScoredMove> moves, double allowed, SplitMix random) {
    double[] losses = moves.stream().mapToDouble(move -> risk(move, moves.get(0))).toArray();
    return moves.get(WeightedChoice.byLoss(losses, allowed, random)).move();
  }
}
