package io.github.othello4j.search.internal.endgame;

import static io.github.othello4j.search.internal.evaluation.Values.DISC;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.internal.heuristic.Heuristic;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.Values;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.midgame.ProbCut;
import io.github.othello4j.search.internal.midgame.PvSearch;
import io.github.othello4j.search.internal.ordering.MoveList;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.stream.IntStream;

/**
 * The solver's shallow midgame searches, for move ordering and for ProbCut in selective passes. It
 * changes how long a proof takes, never its result. Its evaluators ignore colour.
 */
public final class EndgameOrdering {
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

  /** A selective pass predicts with five plies for every seven empties over this. */
  private static final int PREDICTION_FROM = 12;

  private final PvSearch search;
  private final long board;

  EndgameOrdering(SearchRequest request, NodeCounter counter, TranspositionTable table) {
    this.search = new PvSearch(request, counter, table, null);
    this.board = request.position().shape().squares();
  }

  /** The request with an evaluator that is fast and accurate enough, which a user's may not be. */
  public static SearchRequest requestFor(SearchRequest request) {
    if (!request.position().shape().equals(BoardShape.STANDARD)) {
      return request.with(new Heuristic());
    }
    boolean fit = request.settings().evaluator() instanceof PatternNetwork;
    return fit ? request : request.with(PatternNetwork.bundled());
  }

  /**
   * Adds moves to a list, best for a quick proof first: those that are good and leave few replies.
   */
  void order(long mover, long opponent, int alpha, long moves, MoveList list) {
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
              next, moved, side(empties - 1), -target - BETA_MARGIN, -target + ALPHA_MARGIN, depth);
      int replies = Long.bitCount(Bitboards.moves(next, moved) & board);
      int lead = (Values.isDecided(value) ? (int) (Values.toDiscs(value) * DISC) : value) - target;
      list.add(
          square, Math.min(lead, BETA_MARGIN + (lead - BETA_MARGIN) / 4) - REPLY_COSTS[replies]);
    }
  }

  /** Any colour will do, but the table needs the same one each time that a position is met. */
  private static Side side(int empties) {
    return empties % 2 == 0 ? Side.BLACK : Side.WHITE;
  }

  /** 1 if the margin is very likely above alpha, -1 if it is very likely not, and else 0. */
  int probCut(long mover, long opponent, int alpha, int empties, Selectivity selectivity) {
    int depth = Math.max(0, empties - PREDICTION_FROM) * 5 / 7;
    int margin = (int) (selectivity.confidence * DISC * ProbCut.endgameDeviation(empties, depth));
    // Margins are even, so the odd number at or above alpha divides them.
    return search.probCut(mover, opponent, side(empties), (alpha | 1) * DISC, margin, depth);
  }
}
