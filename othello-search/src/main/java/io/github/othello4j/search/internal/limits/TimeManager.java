package io.github.othello4j.search.internal.limits;

/**
 * Allots the time for one move, in nanoseconds.
 *
 * @param softLimit after which no new iteration begins
 * @param hardLimit at which the search is aborted
 */
record TimeManager(long softLimit, long hardLimit) {
  static final TimeManager UNLIMITED = new TimeManager(Long.MAX_VALUE, Long.MAX_VALUE);

  /** Kept back from a clock, for pauses of the JVM and for the caller's own work. */
  private static final long RESERVE = 80_000_000;

  /** From about here on, solving takes next to no time. */
  private static final int FREE_EMPTIES = 14;

  /** A solve of 20 empty squares takes about this long, and each further one multiplies that. */
  private static final double SOLVE_NANOS_AT_20 = 100e6;

  private static final double SOLVE_GROWTH = 2.2;

  /** A move before the solver's reach weighs the most, and this many moves earlier e times less. */
  private static final double WEIGHT_DECAY_MOVES = 14;

  /** The weight of a move after the first solve, which has left its proof in the table. */
  private static final double SOLVED_WEIGHT = 0.25;

  /** Shares a clock evenly among the moves left. */
  static TimeManager of(SearchLimits limits, int empties) {
    int movesLeft = Math.max(0, empties - FREE_EMPTIES) / 2 + 2;
    return withShare(limits, usable(limits) / movesLeft);
  }

  /** Gives more of a clock to the late middle game, where games are decided, and less after it. */
  static TimeManager weighted(SearchLimits limits, int empties) {
    long usable = usable(limits);
    double reach = 20 + Math.log(usable / 8.0 / SOLVE_NANOS_AT_20) / Math.log(SOLVE_GROWTH);
    double solvable = Math.max(FREE_EMPTIES, reach);
    double total = weight(empties, solvable) + 2 * SOLVED_WEIGHT;
    for (int later = empties - 2; later >= FREE_EMPTIES; later -= 2) {
      total += weight(later, solvable);
    }
    return withShare(limits, (long) (usable * weight(empties, solvable) / total));
  }

  private static double weight(int empties, double solvable) {
    return empties < solvable - 1
        ? SOLVED_WEIGHT
        : Math.exp((solvable - empties) / 2 / WEIGHT_DECAY_MOVES);
  }

  private static long usable(SearchLimits limits) {
    return Math.max(limits.clockNanos / 16, limits.clockNanos / 20 * 19 - RESERVE);
  }

  private static TimeManager withShare(SearchLimits limits, long clockShare) {
    if (limits.clockNanos == Long.MAX_VALUE) {
      return new TimeManager(limits.moveNanos, limits.moveNanos);
    }
    long share = clockShare + limits.incrementNanos / 4 * 3;
    long hardLimit = Math.min(Math.min(3 * share, usable(limits) / 2), limits.moveNanos);
    // An iteration takes about as long as all before it, so stopping at 60% averages one share.
    return new TimeManager(Math.min(share / 5 * 3, hardLimit), hardLimit);
  }
}
