package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;

/** What tells UCT from PUCT: how a leaf is valued, and which move is tried next. One a thread. */
interface TreePolicy {
  /** The chance of winning for a mover who can place a disc. */
  double winChance(long mover, long opponent, Side side);

  /** Fills in, by square, how promising the legal moves are. */
  void priors(long mover, long opponent, Side side, long legal, double[] priors);

  /** The factor of the exploration bonus that depends only on the parent's visits. */
  double explorationTerm(long visits);

  /** A move's win rate plus its exploration bonus. The highest is selected. */
  double selectionScore(double winRate, long visits, double prior, double explorationTerm);
}
