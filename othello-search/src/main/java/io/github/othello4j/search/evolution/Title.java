package io.github.othello4j.search.evolution;

import io.github.othello4j.eval.network.DenseNetwork;
import java.util.Random;

/**
 * What the winner of a round robin must do to become champion. A match with the holder will not do:
 * "beats" has cycles, so a line of such champions can drift downhill. So it must come near the best
 * score that any champion has made against random moves.
 */
final class Title {
  /** The trial against random moves is played in rounds, so that a weak challenger costs little. */
  private static final int TRIAL_ROUNDS = 10;

  private static final int ROUND_GAMES = 100;

  /** The standard error of a whole trial. Without it, one lucky record would end all progress. */
  private static final double ALLOWANCE = 0.01;

  private final Arena arena;
  private double record;

  Title(Arena arena) {
    this.arena = arena;
  }

  /** Plays the games. If it is interrupted, nothing has changed. */
  boolean passesTo(DenseNetwork challenger, Random random) throws InterruptedException {
    int lead = 0;
    double score = 0;
    for (int round = 1; round <= TRIAL_ROUNDS; round++) {
      lead += arena.againstRandomMoves(challenger, ROUND_GAMES / 2, random);
      score = 0.5 + 0.5 * lead / (round * ROUND_GAMES);
      if (score < record - ALLOWANCE * Math.sqrt((double) TRIAL_ROUNDS / round)) {
        return false;
      }
    }
    record = Math.max(record, score);
    return true;
  }
}
