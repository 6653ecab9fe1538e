package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.core.internal.Stability;

/**
 * The stability cut-off: an upper bound on the margin, from the discs that the opponent can never
 * lose.
 */
final class StabilityCutoff {
  /** Each empty square makes discs worth about this margin unstable, so the cut would fail. */
  private static final int SLACK = 3;

  /** This close to taking the whole board, a few stable discs refute alpha at any stage. */
  private static final int NEAR_WIPE_OUT = 8;

  private StabilityCutoff() {}

  /** An upper bound on the mover's margin; a useless one when it is unlikely to reach alpha. */
  static int bound(long mover, long opponent, long board, int alpha, int empties) {
    int squares = Long.bitCount(board);
    if (squares - 2 * Long.bitCount(opponent) + SLACK * empties > alpha
        && alpha < squares - NEAR_WIPE_OUT) {
      return Integer.MAX_VALUE;
    }
    return squares - 2 * Long.bitCount(Stability.stable(opponent, mover, board));
  }
}
