package io.github.othello4j.search.internal;

import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.StopReason;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What one running search may still spend. Its threads share it, each through a {@link Meter}. */
public final class Budget {
  private final long started = System.nanoTime();
  private final Thread caller = Thread.currentThread();
  private final AtomicLong nodes = new AtomicLong();
  private final long nodeLimit;
  private final TimeShare time;
  private final List<Cancellation> cancellations;
  private volatile @Nullable StopReason stopReason;

  /** Starts the clock. Call it on the thread whose interruption should end the search. */
  public Budget(Allowance allowance, int empties) {
    this.nodeLimit = allowance.nodes;
    this.time = TimeShare.of(allowance, empties);
    this.cancellations = allowance.cancellations;
  }

  /** Counts more nodes, and returns how many remain. */
  long spend(long more) {
    return nodeLimit - nodes.addAndGet(more);
  }

  /** Whether a limit has been reached. Once true it stays so. */
  public boolean isSpent() {
    if (stopReason == null) {
      StopReason reason = limitReached();
      if (reason == null) {
        return false;
      }
      stop(reason);
    }
    return true;
  }

  private @Nullable StopReason limitReached() {
    for (int i = 0; i < cancellations.size(); i++) {
      if (cancellations.get(i).isCancelled()) {
        return StopReason.CANCELLED;
      }
    }
    if (caller.isInterrupted()) {
      return StopReason.INTERRUPTED;
    }
    if (nodes.get() >= nodeLimit) {
      return StopReason.NODES;
    }
    return isTimed() && elapsedNanos() >= time.deadline() ? StopReason.TIME : null;
  }

  /**
   * Whether to begin another iteration; if not, the search has stopped.
   *
   * @param stretch how many times its usual share of a clock this move deserves
   */
  public boolean allowsIteration(double stretch) {
    if (time.target() < time.deadline() && elapsedNanos() >= time.target() * stretch) {
      stop(StopReason.TIME);
    }
    return !isSpent();
  }

  /** Ends the search for every thread. The first reason given stands. */
  public synchronized void stop(StopReason reason) {
    if (stopReason == null) {
      stopReason = reason;
    }
  }

  public @Nullable StopReason stopReason() {
    return stopReason;
  }

  /** Whether time or nodes are limited, so that the search may end at any moment. */
  public boolean isFinite() {
    return isTimed() || nodeLimit != Long.MAX_VALUE;
  }

  /** Whether the caller holds a switch with which to ask for the best move so far. */
  public boolean isCancellable() {
    return !cancellations.isEmpty();
  }

  /** Roughly the most nodes that one thread can visit, for sizing memory. */
  public long nodeCeiling() {
    return Math.min(nodeLimit, isTimed() ? time.deadline() / 40 : Long.MAX_VALUE);
  }

  private boolean isTimed() {
    return time.deadline() != Long.MAX_VALUE;
  }

  /** The nodes that meters have reported so far. */
  public long nodes() {
    return nodes.get();
  }

  public long elapsedNanos() {
    return System.nanoTime() - started;
  }
}
