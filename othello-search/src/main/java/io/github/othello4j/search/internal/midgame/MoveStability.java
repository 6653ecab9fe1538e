package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.core.Move;
import org.jspecify.annotations.Nullable;

/** Follows the best move through the iterations, and says how much of its time the search needs. */
final class MoveStability {
  private static final double CHANGED_EXTENSION = 1.6;

  /** A move is obvious if refuting all others has taken under this share of the nodes. */
  private static final double OBVIOUS_REFUTATION_SHARE = 0.12;

  private static final double OBVIOUS_EXTENSION = 0.4;

  private final boolean stopsEarly;
  private @Nullable Move best;
  private long refutationNodes;

  /** With {@code stopsEarly}, an obvious move gets less than the usual time. */
  MoveStability(boolean stopsEarly) {
    this.stopsEarly = stopsEarly;
  }

  /**
   * The factor on the soft time limit after an iteration.
   *
   * @param others the nodes that it spent after its first move
   * @param total the nodes of the search so far
   */
  double extensionAfter(Move move, long others, long total) {
    refutationNodes += others;
    if (!move.equals(best)) {
      best = move;
      return CHANGED_EXTENSION;
    }
    return stopsEarly && refutationNodes < OBVIOUS_REFUTATION_SHARE * total ? OBVIOUS_EXTENSION : 1;
  }
}
