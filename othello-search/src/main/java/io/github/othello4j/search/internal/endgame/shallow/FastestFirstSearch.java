package io.github.othello4j.search.internal.endgame.shallow;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.ordering.MoveList;
import io.github.othello4j.search.internal.ordering.SquarePreference;
import io.github.othello4j.search.internal.table.PositionCache;

/**
 * The solver's middle tier, with fastest-first ordering. It tries first the moves that leave the
 * fewest replies: they are often the best, and their trees are the smallest.
 */
public final class FastestFirstSearch {
  /** Below this, parity alone orders nearly as well for far less. */
  private static final int LEAST_EMPTIES = 6;

  /** Above this, the evaluator's ordering repays its cost. With 11, a solve takes 7% longer. */
  public static final int MOST_EMPTIES = 12;

  // What a move gains or loses in the order, tuned on tournament games at 17 and 18 empties.
  private static final int REPLY = 16;
  private static final int GOOD_REPLY = 8;
  private static final int ODD_REGION = 8;
  private static final int GOOD_SQUARE = 4;
  private static final int BAD_SQUARE = 4;

  private final NodeCounter counter;
  private final PositionCache cache;
  private final QuadrantParity quadrants;
  private final LastEmptiesSearch last;
  private final long board;
  private final StabilityCutoff stability;
  private final long good;
  private final long bad;
  private final MoveList[] lists = MoveList.byEmpties(MOST_EMPTIES);

  /** By empties and square: the discs flipped, then the replies. */
  private final long[] children = new long[(MOST_EMPTIES + 1 - LEAST_EMPTIES) * 128];

  public FastestFirstSearch(
      BoardShape shape, Scoring scoring, PositionCache cache, NodeCounter counter) {
    this.counter = counter;
    this.cache = cache;
    this.quadrants = new QuadrantParity(shape);
    this.last = new LastEmptiesSearch(shape, scoring, quadrants, counter);
    this.board = shape.squares();
    this.stability = new StabilityCutoff(shape);
    SquarePreference preference = SquarePreference.of(shape);
    this.good = preference.good();
    this.bad = preference.bad();
  }

  /** A bound that tells whether the margin is above alpha, for up to {@link #MOST_EMPTIES}. */
  public int scout(long mover, long opponent, int alpha) {
    long empties = board & ~(mover | opponent);
    int parity = quadrants.parity(empties);
    return Long.bitCount(empties) < LEAST_EMPTIES
        ? last.any(mover, opponent, alpha, parity)
        : search(mover, opponent, alpha, parity, Bitboards.moves(mover, opponent) & board);
  }

  public int finalMargin(long mover, long opponent) {
    return last.finalMargin(mover, opponent);
  }

  private int search(long mover, long opponent, int alpha, int parity, long moves) {
    counter.visit();
    if (moves == 0) {
      long replies = Bitboards.moves(opponent, mover) & board;
      return replies == 0
          ? last.finalMargin(mover, opponent)
          : -search(opponent, mover, ~alpha, parity, replies);
    }
    int slot = cache.slot(mover, opponent);
    // The cache holds twice a bound, plus one if it is a lower bound.
    int known = cache.get(slot, mover, opponent);
    if (known != PositionCache.ABSENT && ((known & 1) != 0) == (known >> 1 > alpha)) {
      return known >> 1;
    }
    int empties = Long.bitCount(board & ~(mover | opponent));
    int best = stability.bound(mover, opponent, alpha, empties);
    if (best <= alpha) {
      return best;
    }
    int base = (empties - LEAST_EMPTIES) * 128;
    MoveList list = order(mover, opponent, moves, quadrants.odd(parity), lists[empties], base);
    best = LastEmptiesSearch.NONE;
    do {
      int square = list.takeBest();
      long flips = children[base + 2 * square];
      long replies = children[base + 2 * square + 1];
      long moved = mover | flips | (1L << square);
      int left = quadrants.after(parity, square);
      int reply =
          empties == LEAST_EMPTIES
              ? last.few(opponent ^ flips, moved, ~alpha, left, replies)
              : search(opponent ^ flips, moved, ~alpha, left, replies);
      best = Math.max(best, -reply);
    } while (best <= alpha && !list.isEmpty());
    cache.put(slot, mover, opponent, 2 * best + (best > alpha ? 1 : 0));
    return best;
  }

  private MoveList order(long mover, long opponent, long moves, long odd, MoveList list, int base) {
    list.clear();
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      long replies = Bitboards.moves(next, moved) & board;
      children[base + 2 * square] = flips;
      children[base + 2 * square + 1] = replies;
      int score =
          ODD_REGION * bit(odd, square)
              + GOOD_SQUARE * bit(good, square)
              - BAD_SQUARE * bit(bad, square)
              - REPLY * Long.bitCount(replies)
              - GOOD_REPLY * Long.bitCount(replies & good);
      list.add(square, score);
    }
    return list;
  }

  private static int bit(long squares, int square) {
    return (int) (squares >>> square) & 1;
  }
}
