package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.ordering.HistoryTable;
import io.github.othello4j.search.internal.table.PositionCache;
import org.jspecify.annotations.Nullable;

/** The last ply of a search and its leaves, where a table would cost more than it saves. */
final class LeafSearch {
  private final NodeCounter counter;
  private final CheckedEvaluator evaluator;
  private final HistoryTable history;
  private final @Nullable PositionCache cache;
  private final BoardShape shape;
  private final long board;
  private final Scoring scoring;

  LeafSearch(
      SearchRequest request,
      NodeCounter counter,
      HistoryTable history,
      @Nullable PositionCache cache) {
    this.counter = counter;
    this.evaluator = request.newEvaluator(counter);
    this.history = history;
    this.cache = cache;
    this.shape = request.position().shape();
    this.board = shape.squares();
    this.scoring = request.settings().scoring();
  }

  /** The static value of a leaf, which counts as a node. */
  int leaf(long mover, long opponent, Side side) {
    counter.visit();
    return staticValue(mover, opponent, side);
  }

  /** It is cached, because ordering, pruning and each iteration ask about the same positions. */
  int staticValue(long mover, long opponent, Side side) {
    if (cache == null) {
      return evaluate(mover, opponent, side);
    }
    int slot = cache.slot(mover, opponent);
    // The cache holds twice the value, plus the colour, which an evaluator may care about.
    int known = cache.get(slot, mover, opponent);
    if (known != PositionCache.ABSENT && (known & 1) == side.ordinal()) {
      return known >> 1;
    }
    int value = evaluate(mover, opponent, side);
    cache.put(slot, mover, opponent, 2 * value + side.ordinal());
    return value;
  }

  /** A forced pass is followed, so the evaluator never sees one. */
  private int evaluate(long mover, long opponent, Side side) {
    if ((Bitboards.moves(mover, opponent) & board) != 0) {
      return evaluator.value(mover, opponent, side);
    }
    return isOver(mover, opponent)
        ? finalValue(mover, opponent)
        : -evaluator.value(opponent, mover, side.opponent());
  }

  /** The best of the leaves after some moves, or the first that reaches beta. */
  int lastPly(long mover, long opponent, Side side, long moves, int beta) {
    int best = -ValueScale.INFINITY;
    long untried = moves;
    do {
      int square = history.bestOf(side, untried);
      long flips = Bitboards.flips(mover, opponent, square);
      best =
          Math.max(best, -leaf(opponent ^ flips, mover | flips | (1L << square), side.opponent()));
      if (best >= beta) {
        history.recordCutoff(side, square, moves ^ untried);
        break;
      }
      untried ^= 1L << square;
    } while (untried != 0);
    return best;
  }

  /** Whether the game is over, given that the mover has no move. */
  boolean isOver(long mover, long opponent) {
    return (Bitboards.moves(opponent, mover) & board) == 0;
  }

  int finalValue(long mover, long opponent) {
    return ValueScale.ofMargin(shape.margin(mover, opponent, scoring));
  }
}
