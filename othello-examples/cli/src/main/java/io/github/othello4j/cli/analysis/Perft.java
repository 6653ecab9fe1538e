package io.github.othello4j.cli.analysis;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Position;
import java.util.concurrent.CancellationException;

/** Counts the leaves of the game tree. Passes use depth, and an early end is one leaf. */
final class Perft {
  /** A subtree this deep takes about a millisecond. */
  private static final int INTERRUPTIBLE_DEPTH = 6;

  private final long board;

  private Perft(long board) {
    this.board = board;
  }

  /** The leaves at a depth of 0 or more. An interrupt throws {@link CancellationException}. */
  static long leaves(Position position, int depth) {
    if (depth < 2) {
      return depth == 0 ? 1 : Math.max(1, position.legalMoves().size());
    }
    return new Perft(position.shape().squares())
        .count(position.mover(), position.opponent(), depth);
  }

  private long count(long mover, long opponent, int depth) {
    if (depth == 2) {
      return lastTwoPlies(mover, opponent);
    }
    if (depth >= INTERRUPTIBLE_DEPTH && Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      boolean over = (Bitboards.moves(opponent, mover) & board) == 0;
      return over ? 1 : count(opponent, mover, depth - 1);
    }
    long leaves = 0;
    for (; moves != 0; moves &= moves - 1) {
      long flipped = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(moves));
      leaves += count(opponent ^ flipped, mover | flipped | (moves & -moves), depth - 1);
    }
    return leaves;
  }

  private long lastTwoPlies(long mover, long opponent) {
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return lastPly(opponent, mover);
    }
    long leaves = 0;
    do {
      long flipped = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(moves));
      leaves += lastPly(opponent ^ flipped, mover | flipped | (moves & -moves));
      moves &= moves - 1;
    } while (moves != 0);
    return leaves;
  }

  /** Counts the moves without making them. With none, a pass and a finished game are one leaf. */
  private int lastPly(long mover, long opponent) {
    return Math.max(1, Long.bitCount(Bitboards.moves(mover, opponent) & board));
  }
}
