package io.github.othello4j.search.internal.limits;

/** One thread's count of nodes. It consults the shared {@link SearchControl} only now and then. */
public final class NodeCounter {
  /** The most nodes between two checks: about 0.2 ms of compiled search. */
  private static final int LONGEST_STRIDE = 1024;

  /** On a cold JVM a node can take a thousand times as long, so a slow stride resets it to this. */
  private static final int SHORTEST_STRIDE = 8;

  private static final long SLOW_STRIDE_NANOS = 1_000_000;

  private final SearchControl control;
  private long unreported;
  private long nextCheck;
  private int stride = SHORTEST_STRIDE;
  private long strideBegan;

  public NodeCounter(SearchControl control) {
    this.control = control;
  }

  /**
   * Counts a node.
   *
   * @throws SearchAborted if the search has stopped
   */
  public void visit() {
    if (unreported >= nextCheck) {
      endStride();
    }
    unreported++;
  }

  private void endStride() {
    long now = control.elapsedNanos();
    boolean slow = now - strideBegan > SLOW_STRIDE_NANOS;
    stride = slow ? SHORTEST_STRIDE : Math.min(2 * stride, LONGEST_STRIDE);
    strideBegan = now;
    check();
  }

  /** Counts nodes without checking the limits. */
  public void add(long nodes) {
    unreported += nodes;
  }

  /**
   * Checks the limits now.
   *
   * @throws SearchAborted if the search has stopped
   */
  public void check() {
    nextCheck = Math.min(stride, flush());
    if (control.isStopped()) {
      nextCheck = 0;
      throw SearchAborted.INSTANCE;
    }
  }

  /** Adds this thread's nodes to the search's total, and returns how many remain. */
  public long flush() {
    long remaining = control.addNodes(unreported);
    nextCheck -= unreported;
    unreported = 0;
    return remaining;
  }
}
