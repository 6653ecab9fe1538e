package io.github.othello4j.search.internal.endgame.shallow;

import static java.lang.Long.numberOfTrailingZeros;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.ordering.SquarePreference;

/**
 * Solves the last few empty squares, where sorting moves or remembering positions would cost more
 * than searching. Like every tier it has a null window: the result is a fail-soft bound on the
 * mover's final margin, which tells whether that is above alpha.
 */
final class LastEmptiesSearch {
  /** Below any margin. */
  static final int NONE = -127;

  private final NodeCounter counter;
  private final QuadrantParity quadrants;
  private final Scoring scoring;
  private final BoardShape shape;
  private final StabilityCutoff stability;
  private final long board;
  private final long good;
  private final int squares;

  /** Whether more discs win on a rectangle, as {@link #one}'s short cuts assume. */
  private final boolean ordinary;

  /** What the winner gets for one empty square. */
  private final int emptyBonus;

  LastEmptiesSearch(
      BoardShape shape, Scoring scoring, QuadrantParity quadrants, NodeCounter counter) {
    this.counter = counter;
    this.quadrants = quadrants;
    this.scoring = scoring;
    this.board = shape.squares();
    this.shape = shape;
    this.stability = new StabilityCutoff(shape);
    this.good = SquarePreference.of(shape).good();
    this.squares = Long.bitCount(board);
    this.ordinary = !shape.isAnti() && squares == shape.columns() * shape.rows();
    this.emptyBonus = scoring.margin(1, 0, 1) - 1;
  }

  /** Any number of empty squares. */
  int any(long mover, long opponent, int alpha, int parity) {
    long empties = board & ~(mover | opponent);
    int first = numberOfTrailingZeros(empties);
    return switch (Long.bitCount(empties)) {
      case 0 -> finalMargin(mover, opponent);
      case 1 -> one(mover, opponent, alpha, first);
      case 2 -> two(mover, opponent, alpha, first, numberOfTrailingZeros(empties & (empties - 1)));
      case 3 -> three(mover, opponent, alpha, parity);
      default -> few(mover, opponent, alpha, parity, Bitboards.moves(mover, opponent) & board);
    };
  }

  /** Four or more, given the mover's moves: those in odd regions first, and good squares first. */
  int few(long mover, long opponent, int alpha, int parity, long moves) {
    counter.add(1);
    if (moves == 0) {
      long replies = Bitboards.moves(opponent, mover) & board;
      return replies == 0
          ? finalMargin(mover, opponent)
          : -few(opponent, mover, ~alpha, parity, replies);
    }
    int empties = squares - Long.bitCount(mover | opponent);
    int best = stability.bound(mover, opponent, alpha, empties);
    if (best <= alpha) {
      return best;
    }
    best = NONE;
    long odd = quadrants.odd(parity);
    long untried = moves;
    do {
      int square = numberOfTrailingZeros(preferring(preferring(untried, odd), good));
      untried ^= 1L << square;
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      int left = quadrants.after(parity, square);
      int reply =
          empties == 4
              ? three(next, moved, ~alpha, left)
              : few(next, moved, ~alpha, left, Bitboards.moves(next, moved) & board);
      best = Math.max(best, -reply);
    } while (best <= alpha && untried != 0);
    return best;
  }

  /** Those of some squares that are preferred, or all if none is. Without a branch. */
  private static long preferring(long squares, long preferred) {
    long both = squares & preferred;
    return both | (squares & ((both - 1) & ~both) >> 63);
  }

  /** Tries the squares beside the opponent's discs: 2% faster than generating the moves. */
  private int three(long mover, long opponent, int alpha, int parity) {
    counter.add(1);
    long empties = board & ~(mover | opponent);
    long odd = quadrants.odd(parity);
    int best = NONE;
    long untried = empties & Bitboards.adjacent(opponent);
    while (untried != 0 && best <= alpha) {
      int square = numberOfTrailingZeros(preferring(untried, odd));
      untried ^= 1L << square;
      long flips = Bitboards.flips(mover, opponent, square);
      if (flips != 0) {
        long rest = empties ^ (1L << square);
        int first = numberOfTrailingZeros(rest);
        int second = numberOfTrailingZeros(rest & (rest - 1));
        long moved = mover | flips | (1L << square);
        best = Math.max(best, -two(opponent ^ flips, moved, ~alpha, first, second));
      }
    }
    if (best != NONE) {
      return best;
    }
    return (Bitboards.moves(opponent, mover) & empties) == 0
        ? finalMargin(mover, opponent)
        : -three(opponent, mover, ~alpha, parity);
  }

  private int two(long mover, long opponent, int alpha, int first, int second) {
    counter.add(1);
    int best = NONE;
    long flips = Bitboards.flips(mover, opponent, first);
    if (flips != 0) {
      best = -one(opponent ^ flips, mover | flips | (1L << first), ~alpha, second);
      if (best > alpha) {
        return best;
      }
    }
    flips = Bitboards.flips(mover, opponent, second);
    if (flips != 0) {
      return Math.max(best, -one(opponent ^ flips, mover | flips | (1L << second), ~alpha, first));
    }
    if (best != NONE) {
      return best;
    }
    return (Bitboards.moves(opponent, mover) & board) == 0
        ? finalMargin(mover, opponent)
        : -two(opponent, mover, ~alpha, first, second);
  }

  private int one(long mover, long opponent, int alpha, int square) {
    counter.add(1);
    if (!ordinary) {
      return playLast(mover, opponent, square);
    }
    int lead = 2 * Long.bitCount(mover) - (squares - 1);
    int flipped = LastFlipCounter.count(mover, square);
    if (flipped != 0) {
      return lead + 2 * flipped + 1;
    }
    int unplayed = lead + Integer.signum(lead) * emptyBonus;
    if (unplayed <= alpha) {
      return unplayed; // The opponent's move could only lower it.
    }
    flipped = LastFlipCounter.count(opponent, square);
    return flipped == 0 ? unplayed : lead - 2 * flipped - 1;
  }

  /** The margin once the last square is played by the first side that can. */
  private int playLast(long mover, long opponent, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    if (flips != 0) {
      return finalMargin(mover | flips | (1L << square), opponent ^ flips);
    }
    flips = Bitboards.flips(opponent, mover, square);
    return finalMargin(mover ^ flips, flips == 0 ? opponent : opponent | flips | (1L << square));
  }

  int finalMargin(long mover, long opponent) {
    return shape.margin(mover, opponent, scoring);
  }
}
