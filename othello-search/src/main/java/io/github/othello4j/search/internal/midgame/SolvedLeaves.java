package io.github.othello4j.search.internal.midgame;

import static io.github.othello4j.search.internal.evaluation.ValueScale.DISC;

import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.endgame.shallow.FastestFirstSearch;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.table.PositionCache;

/**
 * Solves the leaves of a selective search that comes near the end, which costs little more than
 * evaluating them: +0.5 discs a game at equal time. The margins stay on the scale of estimates,
 * since the search above them is pruned; so a game that ends among them proves no bound.
 */
public final class SolvedLeaves {
  /** For a search that would stop with this many empty squares or fewer. Eight does as well. */
  public static final int REACH = 6;

  static final long CACHE_BYTES = 32 << 10;

  /** The last two plies are solved too: +0.1. */
  private static final int MOST_EMPTIES = REACH + 2;

  private final FastestFirstSearch solver;
  private final long board;

  SolvedLeaves(SearchRequest request, NodeCounter counter, PositionCache cache) {
    this.solver =
        new FastestFirstSearch(
            request.position().shape(), request.settings().scoring(), cache, counter);
    this.board = request.position().shape().squares();
  }

  /** Whether the lines of a node's search end in solved leaves. */
  boolean isInReach(long discs, int depth) {
    return Long.bitCount(board & ~discs) - depth <= REACH;
  }

  boolean solves(long discs, int depth) {
    return Long.bitCount(board & ~discs) <= Math.min(MOST_EMPTIES, depth + REACH);
  }

  /** A bound that tells whether the value is above alpha. */
  int scout(long mover, long opponent, int alpha) {
    int margin = Math.max(-65, Math.min(64, Math.floorDiv(alpha, DISC)));
    return DISC * solver.scout(mover, opponent, margin);
  }

  /** By bisection. */
  int value(long mover, long opponent) {
    int lower = -64;
    int upper = 64;
    while (lower < upper) {
      int alpha = (lower + upper) >> 1;
      int bound = solver.scout(mover, opponent, alpha);
      if (bound > alpha) {
        lower = bound;
      } else {
        upper = bound;
      }
    }
    return DISC * lower;
  }
}
