package io.github.othello4j.search.human;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Symmetry;

/**
 * The inputs for the discs around a move, and on the edges nearest to it. The board is first turned
 * so that the move lies in the triangle a1-d1-d4, whose ten squares each have their own inputs.
 */
final class LocalPattern {
  private static final long TRIANGLE = 0x080c0e0fL;
  private static final int SQUARES = 10;

  /** Row 1, column a and b2. */
  private static final long NEAR_EDGES = 0x01010101010103ffL;

  private static final int DIRECTIONS = 8;

  /** A neighbour is the mover's, the opponent's and kept, or the first of 1, 2 or more flips. */
  private static final int NEIGHBOUR_STATES = 5;

  static final int INPUTS =
      SQUARES * (1 + DIRECTIONS * NEIGHBOUR_STATES + 2 * Long.bitCount(NEAR_EDGES));

  private static final Symmetry[] SYMMETRIES = Symmetry.values();

  private LocalPattern() {}

  static void describe(Placement move, InputVector out) {
    long placed = 0;
    long mover = 0;
    long opponent = 0;
    for (Symmetry symmetry : SYMMETRIES) {
      long image = symmetry.apply(move.placed(), BoardShape.STANDARD);
      if ((image & TRIANGLE) != 0) {
        long ownImage = symmetry.apply(move.own(), BoardShape.STANDARD);
        long otherImage = symmetry.apply(move.other(), BoardShape.STANDARD);
        // A square on the diagonal gets there in two ways, and the discs choose between them.
        if (placed == 0 || ownImage < mover || (ownImage == mover && otherImage < opponent)) {
          placed = image;
          mover = ownImage;
          opponent = otherImage;
        }
      }
    }
    describeTurned(mover, opponent, placed, out);
  }

  private static void describeTurned(long own, long other, long placed, InputVector out) {
    int square = Long.numberOfTrailingZeros(placed);
    int kind = Long.bitCount(TRIANGLE & (placed - 1));
    long flips = Bitboards.flips(own, other, square);
    out.addOneOf(kind, SQUARES);
    for (int down = -1; down <= 1; down++) {
      for (int right = -1; right <= 1; right++) {
        if (down != 0 || right != 0) {
          boolean onBoard = square / 8 + down >= 0 && square % 8 + right >= 0;
          int state = onBoard ? neighbour(own, other, flips, square, 8 * down + right) : -1;
          addState(kind, state, NEIGHBOUR_STATES, out);
        }
      }
    }
    for (long rest = NEAR_EDGES; rest != 0; rest &= rest - 1) {
      long cell = Long.lowestOneBit(rest);
      addState(kind, (cell & (own | flips)) != 0 ? 0 : (cell & other) != 0 ? 1 : -1, 2, out);
    }
  }

  private static int neighbour(long own, long other, long flips, int square, int step) {
    int flipped = 0;
    while (flipped < 3 && (flips >>> (square + (flipped + 1) * step) & 1) != 0) {
      flipped++;
    }
    long cell = 1L << (square + step);
    return flipped > 0 ? 1 + flipped : (cell & own) != 0 ? 0 : (cell & other) != 0 ? 1 : -1;
  }

  /** An empty or missing square has the state -1, and no input. */
  private static void addState(int kind, int state, int states, InputVector out) {
    out.addOneOf(state < 0 ? -1 : kind * states + state, SQUARES * states);
  }
}
