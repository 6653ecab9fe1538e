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
  // These were tuned on positions from play at 17 to 22 empties, for the least time.

  /**
   * Moves are ordered by their evaluation, and by two plies more for every eight empties over this.
   * Odd depths take 3% longer.
   */
  private static final int LOOKAHEAD_FROM = 15;

  /** A move this far below the window is tried late anyway, so its value need not be exact. */
  private static final int ALPHA_MARGIN = 8 * DISC;

  /** Beyond this far above the window, a move's value counts only a quarter. */
  private static final int BETA_MARGIN = 16 * DISC;

  /** Once a move leads by this, those with clearly more replies are not evaluated. */
  private static final int SAFE_LEAD = 12 * DISC;

  /** By how much such a move is assumed to beat the best lead at most. */
  private static final int LIKELY_GAIN = 2 * DISC;

  /** A tree grows in step with the replies, so a move loses 15 discs times their logarithm. */
  private static final int[] REPLY_COSTS =
      IntStream.rangeClosed(1, 64).map(n -> (int) (15 * DISC * StrictMath.log(n))).toArray();

  private final PvSearch search;
  private final long board;
  private final MoveList byReplies = new MoveList();

  // By square, for the node that is being ordered.
  private final long[] flips = new long[64];
  private final int[] costs = new int[64];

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
    sortByReplies(mover, opponent, moves);
    int bestLead = -ValueScale.WIN;
    int bestScore = -ValueScale.WIN;
    while (!byReplies.isEmpty()) {
      int square = byReplies.takeBest();
      int cost = costs[square];
      boolean outranked = bestLead >= SAFE_LEAD && bestLead + LIKELY_GAIN - cost <= bestScore;
      int lead = outranked ? 0 : lead(mover, opponent, side, alpha, square);
      list.add(square, lead - cost);
      bestLead = Math.max(bestLead, lead);
      bestScore = Math.max(bestScore, lead - cost);
    }
  }

  private void sortByReplies(long mover, long opponent, long moves) {
    byReplies.clear();
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      flips[square] = Bitboards.flips(mover, opponent, square);
      long moved = mover | flips[square] | (1L << square);
      long replies = Bitboards.moves(opponent ^ flips[square], moved) & board;
      costs[square] = REPLY_COSTS[Long.bitCount(replies)];
      byReplies.add(square, -costs[square]);
    }
  }

  /** How far a shallow search puts a move above the window. */
  private int lead(long mover, long opponent, Side side, int alpha, int square) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int depth = Math.max(0, empties - LOOKAHEAD_FROM) / 8 * 2;
    int target = (alpha | 1) * DISC;
    long next = opponent ^ flips[square];
    long moved = mover | flips[square] | (1L << square);
    int value =
        -search.search(
            next, moved, side.opponent(), -target - BETA_MARGIN, -target + ALPHA_MARGIN, depth);
    int lead =
        (ValueScale.isDecided(value) ? (int) (ValueScale.toDiscs(value) * DISC) : value) - target;
    return Math.min(lead, BETA_MARGIN + (lead - BETA_MARGIN) / 4);
  }
}
