package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Symmetry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses patterns for any board. A move flips along lines, so a pattern should hold squares that
 * share one. Each pattern is grown greedily from the pairs of squares that matter most, and a pair
 * matters less once a pattern, or an image of one, holds it.
 */
public final class PatternChoice {
  /** What is left of a pair's weight each time that it is covered. */
  private static final double COVERED = 0.3;

  private static final int ACCESS_PATTERNS = 2;
  private static final int ACCESS_SQUARES = 4;

  private final BoardShape board;
  private final List<Symmetry> symmetries;
  private final double[][] pairs = new double[64][64];

  private PatternChoice(BoardShape board) {
    this.board = board;
    this.symmetries = board.symmetries();
    int[][] steps = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int from = 0; from < 64; from++) {
      for (int[] step : steps) {
        weighLine(from, step[0], step[1]);
      }
    }
  }

  /** A layout of a width. A board with fewer symmetries needs more patterns to be covered. */
  public static Layout layout(BoardShape board, int width) {
    int squares = Long.bitCount(board.squares());
    int count = Math.min(14, 2 + 32 / board.symmetries().size());
    return new Layout(
        board,
        width,
        new PatternChoice(board).choose(count, Math.min(squares, squares > 40 ? 8 : 7)),
        new long[0],
        new PatternChoice(board).choose(ACCESS_PATTERNS, Math.min(squares, ACCESS_SQUARES)));
  }

  /** Weighs the pairs of a square with those that follow it on a line, the nearer the more. */
  private void weighLine(int from, int across, int down) {
    int column = from % 8 + across;
    int row = from / 8 + down;
    for (int distance = 1; isOn(from % 8, from / 8) && isOn(column, row); distance++) {
      int to = 8 * row + column;
      pairs[from][to] = importance(from) * importance(to) / distance;
      pairs[to][from] = pairs[from][to];
      column += across;
      row += down;
    }
  }

  private boolean isOn(int column, int row) {
    return column >= 0 && column < 8 && row < 8 && has(board.squares(), 8 * row + column);
  }

  private double importance(int square) {
    if (has(board.corners(), square)) {
      return 2;
    }
    return has(board.edges() | Bitboards.adjacent(board.corners()), square) ? 1.5 : 1;
  }

  private long[] choose(int count, int size) {
    Set<Long> patterns = new LinkedHashSet<>();
    for (int i = 0; i < count; i++) {
      long best = 0;
      for (long rest = board.squares(); rest != 0; rest &= rest - 1) {
        long grown = grow(rest & -rest, size);
        best = best == 0 || weight(grown) > weight(best) ? grown : best;
      }
      patterns.add(best);
      for (Symmetry symmetry : symmetries) {
        cover(symmetry.apply(best, board));
      }
    }
    return patterns.stream().mapToLong(Long::longValue).toArray();
  }

  private long grow(long seed, int size) {
    long pattern = seed;
    while (Long.bitCount(pattern) < size) {
      long best = 0;
      double most = -1;
      for (long rest = board.squares() & ~pattern; rest != 0; rest &= rest - 1) {
        double gain = ties(Long.numberOfTrailingZeros(rest), pattern);
        best = gain > most ? rest & -rest : best;
        most = Math.max(most, gain);
      }
      pattern |= best;
    }
    return pattern;
  }

  private double weight(long pattern) {
    double sum = 0;
    for (long rest = pattern; rest != 0; rest &= rest - 1) {
      sum += ties(Long.numberOfTrailingZeros(rest), pattern);
    }
    return sum;
  }

  /** The weight of the pairs that a square makes with some others. */
  private double ties(int square, long others) {
    double sum = 0;
    for (long rest = others; rest != 0; rest &= rest - 1) {
      sum += pairs[square][Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  private void cover(long pattern) {
    for (int pair = 0; pair < 64 * 64; pair++) {
      pairs[pair / 64][pair % 64] *=
          has(pattern, pair / 64) && has(pattern, pair % 64) ? COVERED : 1;
    }
  }

  private static boolean has(long squares, int square) {
    return (squares >>> square & 1) != 0;
  }
}
