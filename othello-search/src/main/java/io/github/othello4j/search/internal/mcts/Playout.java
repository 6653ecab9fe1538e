package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;

/** A playout in flight: its path from the root, and the position where it ends. Reused. */
final class Playout {
  /** The root, and at most 64 discs with a pass before each. */
  final int[] path = new int[129];

  int length;

  // The position to be valued. If the leaf's mover must pass, it is the one after the pass.
  long mover;
  long opponent;
  Side side = Side.BLACK;
  long legal;
  boolean passed;

  /** The chance of {@link #mover}, which the {@link TreePolicy} fills in. */
  double winChance;

  int leaf() {
    return path[length - 1];
  }
}
