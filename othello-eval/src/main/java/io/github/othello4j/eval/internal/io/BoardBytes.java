package io.github.othello4j.eval.internal.io;

import io.github.othello4j.core.BoardShape;
import java.nio.ByteBuffer;

/** A board in a file: the bitboard of its squares, and a byte that is 1 for anti-Othello. */
public final class BoardBytes {
  public static final int SIZE = Long.BYTES + 1;

  private BoardBytes() {}

  public static void put(BoardShape board, ByteBuffer out) {
    out.putLong(board.squares()).put((byte) (board.isAnti() ? 1 : 0));
  }

  public static BoardShape get(ByteBuffer in) {
    BoardShape board = BoardShape.of(in.getLong());
    byte goal = in.get();
    if (goal != 0 && goal != 1) {
      throw new IllegalArgumentException("its board has the unknown goal " + goal);
    }
    return board.withAnti(goal == 1);
  }
}
