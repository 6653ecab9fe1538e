package io.github.othello4j.search.internal.solver;

import io.github.othello4j.core.internal.Stability;
import io.github.othello4j.search.internal.Tune;

/** Caps a margin by the discs that the opponent can never lose. */
final class StableCut {
  private static final int SLACK = Tune.of("slack", 2);

  private StableCut() {}

  /** An upper bound on the mover's margin; a useless one when it is unlikely to reach alpha. */
  static int bound(long mover, long opponent, long board, int alpha, int empties) {
    int squares = Long.bitCount(board);
    // With more squares empty, more of the opponent's discs are still loose.
    if (squares - 2 * Long.bitCount(opponent) + SLACK * empties > alpha) {
      return Integer.MAX_VALUE;
    }
    return squares - 2 * Long.bitCount(Stability.stable(opponent, mover, board));
  }
}
