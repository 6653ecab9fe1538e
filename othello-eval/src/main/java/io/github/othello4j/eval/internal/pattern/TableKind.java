package io.github.othello4j.eval.internal.pattern;

import java.util.Locale;

/**
 * What a table reads on each square of its pattern. A square's state is a binary number, with one
 * bit from each of a run of bitboards, and the states are the digits of the table's index.
 */
enum TableKind {
  /** Empty, the mover's, or the opponent's. */
  DISCS(3, 10, 0, 2),

  /** Whether the mover may play there. */
  MOVES(2, 10, 2, 3),

  /** Whether the opponent could play there. */
  REPLIES(2, 10, 3, 4),

  /**
   * Empty: 0, plus 1 if the mover may play there and 2 if the opponent could. 4 is the mover's
   * disc, and 5 the opponent's.
   */
  ACCESS(6, 6, 4, 7);

  static final int BITBOARDS = 7;

  final int states;

  /** So that an index has at most 16 bits. */
  private final int maxSquares;

  /** The run of bitboards, from the one with a state's highest bit. */
  final int from;

  final int to;

  TableKind(int states, int maxSquares, int from, int to) {
    this.states = states;
    this.maxSquares = maxSquares;
    this.from = from;
    this.to = to;
  }

  /** Sets the bitboards of all kinds. */
  static void fill(long mover, long opponent, long moves, long replies, long[] bitboards) {
    bitboards[6] = moves | opponent;
    bitboards[5] = replies;
    bitboards[4] = mover | opponent;
    bitboards[3] = replies;
    bitboards[2] = moves;
    bitboards[1] = mover;
    bitboards[0] = opponent;
  }

  int rows(long pattern) {
    int size = Long.bitCount(pattern);
    if (size < 1 || size > maxSquares) {
      throw new IllegalArgumentException(
          "a pattern of "
              + name().toLowerCase(Locale.ROOT)
              + " has 1 to "
              + maxSquares
              + " squares, not "
              + size);
    }
    return (int) Math.pow(states, size);
  }
}
