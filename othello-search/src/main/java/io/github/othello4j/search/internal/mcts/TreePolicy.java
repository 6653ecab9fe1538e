package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;

/** What tells UCT from PUCT: how a leaf is valued, and which move is tried next. One a thread. */
interface TreePolicy {
  /** Fills in the chance of winning at the end of each of the first playouts. */
  void value(Playout[] playouts, int count);

  /** Fills in, by square, how promising the legal moves are. */
  void priors(long mover, long opponent, Side side, long legal, boolean atRoot, double[] priors);

  /** The factor of the exploration bonus that depends only on the parent's visits. */
  double explorationTerm(long visits);

  /** A move's win rate plus its exploration bonus. The highest is selected. */
  double selectionScore(double winRate, long visits, double prior, double explorationTerm);
}
