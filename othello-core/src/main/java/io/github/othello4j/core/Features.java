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
