package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.core.Side;

/** How a dense network sees a board, and whose chances its output gives. */
public enum DenseInputs {
  /** The mover's discs are 1 and the opponent's -1; the output is for the mover. */
  SIGNED,
  /** White's discs are 1 and Black's 2; the output is for White. */
  DIGITS;

  public static final int COUNT = 64;

  void encode(long mover, long opponent, Side side, float[] inputs) {
    int own = this == SIGNED || side == Side.WHITE ? 1 : 2;
    int other = this == SIGNED ? -1 : 3 - own;
    for (int square = 0; square < COUNT; square++) {
      inputs[square] =
          own * ((int) (mover >>> square) & 1) + other * ((int) (opponent >>> square) & 1);
    }
  }

  /** What turns the output into a value for the side to move, and back. */
  int sign(Side side) {
    return this == DIGITS && side == Side.BLACK ? -1 : 1;
  }
}
