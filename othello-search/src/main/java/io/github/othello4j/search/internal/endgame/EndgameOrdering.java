package io.github.othello4j.search.internal.endgame;

import static io.github.othello4j.search.internal.evaluation.ValueScale.DISC;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.midgame.PvSearch;
import io.github.othello4j.search.internal.ordering.MoveList;
import java.util.stream.IntStream;

/** Orders the solver's moves by shallow midgame searches and by mobility. */
final class EndgameOrdering {
  // These were tuned on tournament games at 17 to 22 empties, for the least time.

  /** Moves are ordered by their evaluation, and by a ply more for every four empties over this. */
  private static final int LOOKAHEAD_FROM = 14;

  /** A move this far below the window is tried late anyway, so its value need not be exact. */
  private static final int ALPHA_MARGIN = 8 * DISC;

  /** Beyond this far above the window, a move's value counts only a quarter. */
  private static final int BETA_MARGIN = 16 * DISC;

  /** A tree grows in step with the replies, so a move loses 15 discs times their logarithm. */
  private static final int[] REPLY_COSTS =
      IntStream.rangeClosed(1, 64).map(n -> (int) (15 * DISC * StrictMath.log(n))).toArray();

  private final PvSearch search;
  private final long board;

  EndgameOrdering(PvSearch search, long board) {
    this.search = search;
    this.board = board;
  }

  /**
   * Adds moves to a list, best for a quick proof first: those that are good and leave few replies.
   */
  void order(long mover, long opponent, Side side, int alpha, long moves, MoveList list) {
    if (Long.bitCount(moves) == 1) {
      list.add(Long.numberOfTrailingZeros(moves), 0);
      return;
    }
    int empties = Long.bitCount(board & ~(mover | opponent));
    int depth = Math.max(0, empties - LOOKAHEAD_FROM) / 4;
    int target = (alpha | 1) * DISC;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      int value =
          -search.search(
              next, moved, side.opponent(), -target - BETA_MARGIN, -target + ALPHA_MARGIN, depth);
      int replies = Long.bitCount(Bitboards.moves(next, moved) & board);
      int lead =
          (ValueScale.isDecided(value) ? (int) (ValueScale.toDiscs(value) * DISC) : value) - target;
      list.add(
          square, Math.min(lead, BETA_MARGIN + (lead - BETA_MARGIN) / 4) - REPLY_COSTS[replies]);
    }
  }
}
