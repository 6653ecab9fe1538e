package io.github.othello4j.search.internal.table;

import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.table.MemoryBudget.Share;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A search's wait for memory. An evaluator or a listener may itself search, and that search must
 * not wait for the one that called it. TeaVM must not see this class.
 */
final class MemoryWait {
  /** A cancellation wakes no thread, so a waiting search looks this often. */
  private static final long POLL_NANOS = 2_000_000;

  /** Searches that visit no node for this long may be waiting for this one, on another thread. */
  private static final long STALL_NANOS = 1_000_000_000;

  /** The share of the outermost search on this thread. Its helper threads inherit it. */
  private static final ThreadLocal<@Nullable Share> ENCLOSING = new InheritableThreadLocal<>();

  private MemoryWait() {}

  /** Returns when a queued share has its turn, its search is stopped, or waiting could deadlock. */
  static void await(MemoryBudget budget, Share share, SearchControl control) {
    long progress = -1;
    long progressed = 0;
    while (!share.hasTurn() && !isNested() && !control.isStopped()) {
      long now = budget.progress();
      if (now != progress) {
        progress = now;
        progressed = control.elapsedNanos();
      } else if (control.elapsedNanos() - progressed >= STALL_NANOS) {
        return;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** Notes that this thread's search has begun or ceased to hold memory. */
  @SuppressWarnings("ReferenceEquality")
  static void setHolding(Share share, boolean holding) {
    if (holding && !isNested()) {
      ENCLOSING.set(share);
    } else if (!holding && ENCLOSING.get() == share) {
      ENCLOSING.remove();
    }
  }

  private static boolean isNested() {
    Share enclosing = ENCLOSING.get();
    return enclosing != null && enclosing.isRunning();
  }
}
