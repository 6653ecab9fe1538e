package io.github.othello4j.search.internal.parallel;

import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import org.jspecify.annotations.Nullable;

/** One thread's state in a search that a {@link SplitScheduler} may share. */
public abstract class SearchWorker implements AutoCloseable {
  protected final NodeCounter counter;

  /** The innermost split point that this thread is working for. */
  @Nullable SplitPoint<?> current;

  protected SearchWorker(NodeCounter counter) {
    this.counter = counter;
  }

  /**
   * Counts a node.
   *
   * @throws SearchAborted if a limit is reached, or a split point above this node is cut off
   */
  protected final void visit() {
    counter.visit();
    if (current != null && current.isCutOff()) {
      throw SearchAborted.INSTANCE;
    }
  }

  /** Adds this thread's nodes to the search's total. */
  public final void flushNodes() {
    counter.flush();
  }

  @Override
  public final void close() {
    flushNodes();
  }
}
