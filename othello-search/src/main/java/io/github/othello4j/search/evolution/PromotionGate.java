package io.github.othello4j.search.evolution;

import io.github.othello4j.eval.network.DenseNetwork;
import java.util.Random;

/**
 * What the winner of a round robin must do to become champion. Beating the champion is not enough:
 * wins are not transitive, so successive champions could get weaker. Instead it must come near the
 * best score that any champion has made against random moves.
 */
final class PromotionGate {
  /** The test against random moves is played in rounds, so that a weak challenger costs little. */
  private static final int ROUNDS = 10;

  private static final int ROUND_GAMES = 100;

  /** The standard error of the whole test. Without it, one lucky score would block promotion. */
  private static final double TOLERANCE = 0.01;

  private final Arena arena;
  private double bestScore;

  PromotionGate(Arena arena) {
    this.arena = arena;
  }

  /** Plays the games. If it is interrupted, nothing has changed. */
  boolean accepts(DenseNetwork challenger, Random random) throws InterruptedException {
    int lead = 0;
    double score = 0;
    for (int round = 1; round <= ROUNDS; round++) {
      lead += arena.againstRandomMoves(challenger, ROUND_GAMES / 2, random);
      score = 0.5 + 0.5 * lead / (round * ROUND_GAMES);
      if (score < bestScore - TOLERANCE * Math.sqrt((double) ROUNDS / round)) {
        return false;
      }
    }
    bestScore = Math.max(bestScore, score);
    return true;
  }
}
