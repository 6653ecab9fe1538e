package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;

/** What tells UCT from PUCT: how a leaf is valued, and which move is tried next. One a thread. */
interface Guide {
  /** The chance of winning for a mover who can place a disc. */
  double winChance(long mover, long opponent, Side side);

  /** Fills in, by square, how promising the legal moves are. */
  void priors(long mover, long opponent, Side side, long legal, double[] priors);

  /** How much it is worth to try little-known moves in a position visited so often. */
  double curiosity(long visits);

  /** The rank of a move for the next playout: its win rate, and a bonus for being little known. */
  double urgency(double winRate, long visits, double prior, double curiosity);
}
