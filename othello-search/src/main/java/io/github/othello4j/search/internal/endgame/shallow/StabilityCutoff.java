package io.github.othello4j.search.internal.endgame.shallow;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Stability;

/**
 * The stability cut-off: an upper bound on the margin, from the discs that the opponent can never
 * lose or, in anti-Othello, that the mover can never be rid of.
 */
public final class StabilityCutoff {
  /** Each empty square makes discs worth about this margin unstable, so the cut would fail. */
  private static final int SLACK = 3;

  /** This close to taking the whole board, a few stable discs refute alpha at any stage. */
  private static final int NEAR_WIPE_OUT = 8;

  private final long board;
  private final int squares;
  private final boolean anti;

  public StabilityCutoff(BoardShape shape) {
    this.board = shape.squares();
    this.squares = Long.bitCount(board);
    this.anti = shape.isAnti();
  }

  /** An upper bound on the mover's margin; a useless one when it is unlikely to reach alpha. */
  public int bound(long mover, long opponent, int alpha, int empties) {
    long against = anti ? mover : opponent;
    if (squares - 2 * Long.bitCount(against) + SLACK * empties > alpha
        && alpha < squares - NEAR_WIPE_OUT) {
      return Integer.MAX_VALUE;
    }
    return squares
        - 2 * Long.bitCount(Stability.stable(against, (mover | opponent) ^ against, board));
  }
}
