package io.github.othello4j.search.internal;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import java.util.Arrays;

/** Seeded choices among moves, for levels, books and players. Each returns an index. */
public final class WeightedChoice {
  /** A move that loses all that is allowed is e² times, about 7 times, rarer than the best. */
  private static final double STEEPNESS = 2;

  /** Varying ten moves gives different games. Later losses would only cost strength. */
  private static final int VARIED_MOVES = 10;

  private WeightedChoice() {}

  /** Whether a position is early enough for a player to vary its move. */
  public static boolean isVaried(Position position) {
    return position.moverCount() + position.opponentCount() < 4 + VARIED_MOVES;
  }

  /** A generator that depends on a game's seed and the position alone. */
  public static SplitMix random(long seed, Position position) {
    return new SplitMix(new SplitMix(seed).nextLong() + position.hashCode());
  }

  /** Draws one of the losses that are at most the allowed one, as the first must be. */
  public static int byLoss(double[] losses, double allowed, SplitMix random) {
    return byWeight(Arrays.stream(losses).map(loss -> weight(loss, allowed)).toArray(), random);
  }

  /** Draws in proportion to weights, of which the first must be positive. */
  public static int byWeight(double[] weights, SplitMix random) {
    double ticket = random.nextDouble() * Arrays.stream(weights).sum();
    for (int i = weights.length - 1; i > 0; i--) {
      ticket -= weights[i];
      if (ticket < 0) {
        return i;
      }
    }
    return 0;
  }

  private static double weight(double loss, double allowed) {
    if (loss == 0) {
      return 1;
    }
    return loss > allowed ? 0 : StrictMath.exp(-STEEPNESS * loss / allowed);
  }
}
