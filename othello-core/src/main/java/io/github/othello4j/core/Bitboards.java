package io.github.othello4j.core;

import io.github.othello4j.core.internal.PlainMoves;
import io.github.othello4j.core.internal.VectorMoves;
import io.github.othello4j.core.internal.VectorSupport;

/**
 * The rules on two {@code long}s, for code that must not allocate. Bit 0 is a1, bit 7 h1 and bit 63
 * h8. Nothing here validates its input: the two sets of discs must not overlap. Thread-safe.
 *
 * <pre>{@code
 * long flipped = Bitboards.flips(mover, opponent, square);
 * long nextMover = opponent ^ flipped;
 * long nextOpponent = mover | flipped | 1L << square;
 * }</pre>
 */
public final class Bitboards {
  private Bitboards() {}

  /**
   * {@return the squares where the mover may place a disc} On any other board than 8×8, keep only
   * those in {@link BoardShape#squares()}.
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   */
  public static long moves(long mover, long opponent) {
    return VectorSupport.isEnabled()
        ? VectorMoves.moves(mover, opponent)
        : PlainMoves.moves(mover, opponent);
  }

  /**
   * {@return the discs that a move turns over; none if it is illegal}
   *
   * @param mover the discs of the side to move
   * @param opponent the other side's discs
   * @param square the index of an empty square, 0 to 63
   */
  public static long flips(long mover, long opponent, int square) {
    return VectorSupport.isEnabled()
        ? VectorMoves.flips(mover, opponent, square)
        : PlainMoves.flips(mover, opponent, square);
  }

  /**
   * {@return the squares that touch any of the given ones, diagonally too}
   *
   * @param squares a bitboard
   */
  public static long adjacent(long squares) {
    long sideways =
        ((squares << 1) & 0xfefefefefefefefeL) | ((squares >>> 1) & 0x7f7f7f7f7f7f7f7fL);
    long band = sideways | squares;
    return sideways | band << 8 | band >>> 8;
  }

  /**
   * {@return whether the Vector API kernels are in use} They are when the JVM was started with
   * {@code --add-modules jdk.incubator.vector} and can compile them. Results never depend on it.
   */
  public static boolean isVectorized() {
    return VectorSupport.isEnabled();
  }
}
