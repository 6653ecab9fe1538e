package io.github.othello4j.search.internal;

/**
 * The time for one move, in nanoseconds.
 *
 * @param target after which no new iteration begins
 * @param deadline at which the search is cut off
 */
record TimeShare(long target, long deadline) {
  /** Kept back for pauses of the JVM and for the caller's own work. */
  private static final long RESERVE = 80_000_000;

  /** From about here on, solving takes next to no time. */
  private static final int FREE_EMPTIES = 14;

  static TimeShare of(Allowance allowance, int empties) {
    if (allowance.clockNanos == Long.MAX_VALUE) {
      return new TimeShare(allowance.moveNanos, allowance.moveNanos);
    }
    long usable = Math.max(allowance.clockNanos / 16, allowance.clockNanos * 19 / 20 - RESERVE);
    int movesLeft = Math.max(0, empties - FREE_EMPTIES) / 2 + 2;
    long share = usable / movesLeft + allowance.incrementNanos / 4 * 3;
    // An iteration takes about as long as all before it, so stopping at 60% averages one share.
    long deadline = Math.min(Math.min(3 * share, usable / 2), allowance.moveNanos);
    return new TimeShare(Math.min(share / 5 * 3, deadline), deadline);
  }
}
