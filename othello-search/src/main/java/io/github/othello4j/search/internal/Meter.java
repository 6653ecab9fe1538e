package io.github.othello4j.search.internal;

/** One thread's count of nodes. It consults the shared {@link Budget} only now and then. */
public final class Meter {
  /** About 0.2 ms of compiled search. */
  private static final int LONGEST_STRIDE = 1024;

  /** On a cold JVM a node can take a thousand times as long, so the stride follows the pace. */
  private static final int SHORTEST_STRIDE = 8;

  private static final long SLOW_STRIDE_NANOS = 1_000_000;

  private final Budget budget;
  private long unreported;
  private long nextCheck;
  private int stride = SHORTEST_STRIDE;
  private long strideBegan;

  public Meter(Budget budget) {
    this.budget = budget;
  }

  /**
   * Counts a node.
   *
   * @throws Stopped if the budget is spent
   */
  public void visit() {
    if (unreported >= nextCheck) {
      endStride();
    }
    unreported++;
  }

  private void endStride() {
    long now = budget.elapsedNanos();
    boolean slow = now - strideBegan > SLOW_STRIDE_NANOS;
    stride = slow ? SHORTEST_STRIDE : Math.min(2 * stride, LONGEST_STRIDE);
    strideBegan = now;
    check();
  }

  /** Counts nodes without looking at the budget. */
  public void add(long nodes) {
    unreported += nodes;
  }

  /**
   * Looks at the budget now.
   *
   * @throws Stopped if it is spent
   */
  public void check() {
    nextCheck = Math.min(stride, flush());
    if (budget.isSpent()) {
      nextCheck = 0;
      throw Stopped.INSTANCE;
    }
  }

  /** Reports this thread's nodes to the budget, and returns how many remain. */
  public long flush() {
    long remaining = budget.spend(unreported);
    nextCheck -= unreported;
    unreported = 0;
    return remaining;
  }
}
