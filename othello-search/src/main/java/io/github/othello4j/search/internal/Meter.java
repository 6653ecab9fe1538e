package io.github.othello4j.search.internal;

/** One thread's count of nodes. It consults the shared {@link Budget} only now and then. */
public final class Meter {
  /** About 0.1 ms of compiled search, and a few milliseconds on a cold JVM. */
  private static final int STRIDE = 1024;

  private final Budget budget;
  private long unreported;
  private long nextCheck;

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
      check();
    }
    unreported++;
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
    nextCheck = Math.min(STRIDE, flush());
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
