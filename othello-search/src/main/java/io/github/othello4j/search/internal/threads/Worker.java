package io.github.othello4j.search.internal.threads;

import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.Stopped;
import org.jspecify.annotations.Nullable;

/** One thread's state in a search that a {@link Crew} may share. */
public abstract class Worker implements AutoCloseable {
  protected final Meter meter;

  /** The innermost split that this thread is working for. */
  @Nullable Split current;

  protected Worker(Meter meter) {
    this.meter = meter;
  }

  /** The null-window value, for the split's mover, of one of its moves. */
  protected abstract int scoutMove(Split split, int square);

  /**
   * Counts a node.
   *
   * @throws Stopped if the budget is spent, or another thread has made this work pointless
   */
  protected final void visit() {
    meter.visit();
    if (current != null && current.isPointless()) {
      throw Stopped.INSTANCE;
    }
  }

  /** Brings the budget's count of nodes up to date. */
  public final void report() {
    meter.flush();
  }

  /** Reports the last nodes, and gives back what was borrowed. */
  @Override
  public void close() {
    meter.flush();
  }
}
