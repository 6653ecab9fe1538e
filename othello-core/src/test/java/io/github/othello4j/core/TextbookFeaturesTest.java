package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the features to twins that walk over columns and rows, on boards with holes too. */
class TextbookFeaturesTest {
  private static boolean has(long set, int column, int row) {
    return column >= 0
        && column < 8
        && row >= 0
        && row < 8
        && ((set >>> (8 * row + column)) & 1) != 0;
  }

  private static int besideOpenCorners(long own, long other, BoardShape shape, boolean diagonal) {
    long found = 0;
    for (int square = 0; square < 64; square++) {
      for (int way = 0; way < 9; way++) {
        int x = way % 3 - 1;
        int y = way / 3 - 1;
        if (Math.abs(x) + Math.abs(y) == (diagonal ? 2 : 1)
            && has(shape.corners() & ~(own | other), square % 8 - x, square / 8 - y)
            && has(shape.squares(), square % 8 + x, square / 8 + y)) {
          found |= own & (1L << square);
        }
      }
    }
    return Long.bitCount(found);
  }

  private static long region(long empty, int column, int row, long found) {
    if (!has(empty & ~found, column, row)) {
      return found;
    }
    found |= 1L << (8 * row + column);
    for (int way = 0; way < 9; way++) {
      found = region(empty, column + way % 3 - 1, row + way / 3 - 1, found);
    }
    return found;
  }

  /** Each square with a chance of one in two to this power. */
  private static long sparse(Random random, int power) {
    return random.longs(power).reduce(-1, (first, second) -> first & second);
  }

  @Test
  void equalTheirPlainTwinsOnAnyBoard() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      long holes = i % 4 == 0 ? 0 : sparse(random, 3);
      BoardShape shape = BoardShape.of(~holes);
      long discs = ~sparse(random, 2) & ~holes;
      long own = discs & random.nextLong();
      long other = discs & ~own;
      long empty = ~holes & ~discs;
      int potential = 0;
      int odd = 0;
      for (int square = 0; square < 64; square++) {
        boolean touches = false;
        for (int way = 0; way < 9; way++) {
          touches |= has(other, square % 8 + way % 3 - 1, square / 8 + way / 3 - 1);
        }
        potential += touches && has(empty, square % 8, square / 8) ? 1 : 0;
        long region = region(empty, square % 8, square / 8, 0);
        boolean first = Long.numberOfTrailingZeros(region) == square;
        odd += first && (region & Bitboards.moves(own, other)) != 0 ? Long.bitCount(region) % 2 : 0;
      }
      assertThat(Features.potentialMobility(own, other, shape)).isEqualTo(potential);
      assertThat(Features.oddRegions(own, other, shape)).isEqualTo(odd);
      assertThat(Features.xSquares(own, other, shape))
          .isEqualTo(besideOpenCorners(own, other, shape, true));
      assertThat(Features.cSquares(own, other, shape))
          .isEqualTo(besideOpenCorners(own, other, shape, false));
    }
  }

  @Test
  void aFullBoardHasTheUsualSquares() {
    BoardShape board = BoardShape.STANDARD;
    long allButCorners = ~board.corners();
    assertThat(Features.xSquares(allButCorners, 0, board)).isEqualTo(4);
    assertThat(Features.cSquares(allButCorners, Square.A1.bit(), board)).isEqualTo(6);
    assertThat(Features.edgeCount(-1, board)).isEqualTo(24);
    BoardShape small = BoardShape.of(6, 4);
    assertThat(Features.edgeCount(small.squares(), small)).isEqualTo(12);
  }
}
