package io.github.othello4j.core;

import io.github.othello4j.core.internal.Stability;

/**
 * Building blocks for evaluators. Each describes one player, who need not be the side to move, so
 * swap the two bitboards for the other. They allocate nothing and are thread-safe.
 *
 * <pre>{@code
 * Evaluator mobile = p -> Features.mobility(p.mover(), p.opponent(), p.shape());
 * }</pre>
 */
public final class Features {
  private static final long INNER_COLUMNS = 0x7e7e7e7e7e7e7e7eL;

  private Features() {}

  /**
   * {@return on how many squares a player could place a disc}
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int mobility(long own, long other, BoardShape shape) {
    return Long.bitCount(Bitboards.moves(own, other) & shape.squares());
  }

  /**
   * {@return how many empty squares touch a disc of the other player} The player's later moves come
   * from these.
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int potentialMobility(long own, long other, BoardShape shape) {
    return Long.bitCount(Bitboards.adjacent(other) & shape.squares() & ~(own | other));
  }

  /**
   * {@return how many of a player's discs touch an empty square}
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int frontier(long own, long other, BoardShape shape) {
    return Long.bitCount(own & Bitboards.adjacent(shape.squares() & ~(own | other)));
  }

  /**
   * {@return how many of a player's discs are sure never to be flipped} A disc counts when each of
   * its four lines is full, or has the rim or another such disc beside it. That misses a few stable
   * discs, and never counts an unstable one.
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int stableCount(long own, long other, BoardShape shape) {
    return Long.bitCount(Stability.stable(own, other, shape.squares()));
  }

  /**
   * {@return how many corners a player holds}
   *
   * @param own the player's discs
   * @param shape the board
   */
  public static int cornerCount(long own, BoardShape shape) {
    return Long.bitCount(own & shape.corners());
  }

  /**
   * {@return how many of a player's discs are on the {@linkplain BoardShape#edges() edges}, but not
   * in a corner}
   *
   * @param own the player's discs
   * @param shape the board
   */
  public static int edgeCount(long own, BoardShape shape) {
    return Long.bitCount(own & shape.edges() & ~shape.corners());
  }

  /**
   * {@return how many of a player's discs are on an X-square of an empty corner} That is a diagonal
   * neighbour, such as b2, which a move in the corner could flip: one with a hole behind it is not.
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int xSquares(long own, long other, BoardShape shape) {
    long open = shape.corners() & ~(own | other);
    return Long.bitCount(
        own & INNER_COLUMNS & (flippableFrom(open, 7, shape) | flippableFrom(open, 9, shape)));
  }

  /**
   * {@return how many of a player's discs are on a C-square of an empty corner} That is a neighbour
   * in its row or column, such as b1, which a move in the corner could flip.
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int cSquares(long own, long other, BoardShape shape) {
    long open = shape.corners() & ~(own | other);
    return Long.bitCount(
        own & ((INNER_COLUMNS & flippableFrom(open, 1, shape)) | flippableFrom(open, 8, shape)));
  }

  /** The cells a step of bits from a corner, with a square behind them. Rows wrap around. */
  private static long flippableFrom(long corners, int step, BoardShape shape) {
    long squares = shape.squares();
    return ((corners << step) & (squares >>> step)) | ((corners >>> step) & (squares << step));
  }

  /**
   * {@return in how many regions of an odd size a player could place a disc} A region is a group of
   * empty squares that touch, diagonally too. Who moves first in an odd one tends to move last.
   *
   * @param own the player's discs
   * @param other the other player's discs
   * @param shape the board
   */
  public static int oddRegions(long own, long other, BoardShape shape) {
    long empty = shape.squares() & ~(own | other);
    long moves = Bitboards.moves(own, other) & empty;
    int odd = 0;
    while (moves != 0) {
      long region = 0;
      long rim = Long.lowestOneBit(moves);
      while (rim != 0) {
        region |= rim;
        rim = Bitboards.adjacent(rim) & empty & ~region;
      }
      odd += Long.bitCount(region) & 1;
      moves &= ~region;
    }
    return odd;
  }

  /**
   * {@return 1 if the side to move gets the last move when nobody passes, else -1}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   * @param shape the board
   */
  public static int parity(long mover, long opponent, BoardShape shape) {
    return 2 * (Long.bitCount(shape.squares() & ~(mover | opponent)) & 1) - 1;
  }
}
