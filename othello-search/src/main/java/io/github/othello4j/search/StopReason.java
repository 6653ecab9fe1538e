package io.github.othello4j.search;

/** Why a search ended. The set is closed: no release will add a reason. */
public enum StopReason {
  /** The result is proven, so there was nothing left to search. */
  SOLVED,
  /** It completed its depth. */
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
