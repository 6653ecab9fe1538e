package io.github.othello4j.eval.internal.pattern;

import java.util.Locale;

/** What a table reads on each square of its pattern. The states are the digits of its index. */
enum TableKind {
  /** Empty, the mover's, or the opponent's. */
  DISCS(3, 10, 2, -1, 0, 0),

  /** Whether the mover may play there. */
  MOVES(2, 10, 0, 0, 1, 0),

  /** Whether the opponent could play there. */
  REPLIES(2, 10, 0, 0, 0, 1),

  /**
   * Empty: 0, plus 1 if the mover may play there and 2 if the opponent could. 4 is the mover's
   * disc, and 5 the opponent's.
   */
  ACCESS(6, 6, 5, -1, 1, 2);

  /**
   * The number of bitboards in which every state is linear: all discs, the mover's discs, the
   * mover's moves and the opponent's moves.
   */
  static final int PLANES = 4;

  final int states;

  /** So that an index has at most 16 bits. */
  private final int maxSquares;

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final int[] weights;

  TableKind(int states, int maxSquares, int... weights) {
    this.states = states;
    this.maxSquares = maxSquares;
    this.weights = weights;
  }

  /** What a square's bit in a plane adds to its state. */
  int weight(int plane) {
    return weights[plane];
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
