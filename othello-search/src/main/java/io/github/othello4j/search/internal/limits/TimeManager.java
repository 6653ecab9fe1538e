package io.github.othello4j.search.internal.limits;

/**
 * Allots the time for one move, in nanoseconds.
 *
 * @param softLimit after which no new iteration begins
 * @param hardLimit at which the search is aborted
 */
record TimeManager(long softLimit, long hardLimit) {
  /** Kept back from a clock, for pauses of the JVM and for the caller's own work. */
  private static final long RESERVE = 80_000_000;

  /** From about here on, solving takes next to no time. */
  private static final int FREE_EMPTIES = 14;

  static TimeManager of(SearchLimits limits, int empties) {
    if (limits.clockNanos == Long.MAX_VALUE) {
      return new TimeManager(limits.moveNanos, limits.moveNanos);
    }
    long usable = Math.max(limits.clockNanos / 16, limits.clockNanos * 19 / 20 - RESERVE);
    int movesLeft = Math.max(0, empties - FREE_EMPTIES) / 2 + 2;
    long share = usable / movesLeft + limits.incrementNanos / 4 * 3;
    long hardLimit = Math.min(Math.min(3 * share, usable / 2), limits.moveNanos);
    // An iteration takes about as long as all before it, so stopping at 60% averages one share.
    return new TimeManager(Math.min(share / 5 * 3, hardLimit), hardLimit);
  }
}
