package io.github.othello4j.search;

/** Why a search ended. The set is closed: no release will add a reason. */
public enum StopReason {
  /**
   * What was asked is proven, so there was nothing left to search. The score may be only a bound
   * after {@link Engine#solveOutcome} or Monte Carlo tree search.
   */
  SOLVED,
  /** It completed its depth, or a selective solve at the confidence that was asked. */
  DEPTH,
  /** It used its nodes. */
  NODES,
  /** It used its time, or its share of the clock. */
  TIME,
  /** Its {@link Cancellation} was cancelled. */
  CANCELLED,
  /** The calling thread was interrupted. The thread's interrupt status stays set. */
  INTERRUPTED
}
