package io.github.othello4j.search.internal.limits;

import io.github.othello4j.search.StopReason;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one running search stops. Its threads share it, each through a {@link NodeCounter}.
 */
public final class SearchControl {
  private final long started;
  private final @Nullable Thread caller;
  private final AtomicLong nodes;
  private final SearchLimits limits;
  private final TimeManager time;
  private final @Nullable BooleanSupplier pause;

  private volatile @Nullable StopReason stopReason;
  private volatile boolean paused;

  /** Starts the clock. Call it on the thread whose interruption should end the search. */
  public SearchControl(SearchLimits limits, int empties) {
    this(limits, TimeManager.of(limits, empties), Thread.currentThread());
  }

  private SearchControl(SearchLimits limits, TimeManager time, @Nullable Thread caller) {
    this.caller = caller;
    this.limits = limits;
    this.time = time;
    this.started = limits.ticker.getAsLong();
    this.nodes = new AtomicLong();
    this.pause = null;
  }

  private SearchControl(SearchControl whole, BooleanSupplier pause) {
    this.caller = Thread.currentThread();
    this.limits = whole.limits;
    this.time = whole.time;
    this.started = whole.started;
    this.nodes = whole.nodes;
    this.pause = pause;
  }

  /** Starts the clock of a session's search, whose share of a game clock depends on the phase. */
  public static SearchControl inSession(SearchLimits limits, int empties) {
    return new SearchControl(limits, TimeManager.weighted(limits, empties), Thread.currentThread());
  }

  /** For a short search whose result is of no use unless it is complete. */
  public static SearchControl unstoppable() {
    return new SearchControl(new SearchLimits(), TimeManager.UNLIMITED, null);
  }

  /** A control that only this one's cancellations and interrupts stop. */
  public SearchControl withoutTimeOrNodes() {
    SearchLimits others = new SearchLimits();
    others.cancellations = limits.cancellations;
    return new SearchControl(others, TimeManager.UNLIMITED, caller);
  }

  /**
   * The control for one stretch of this search, on the calling thread. It shares the limits, the
   * clock and the nodes, and also stops when told to pause.
   */
  public SearchControl resume(BooleanSupplier pause) {
    return new SearchControl(this, pause);
  }

  /** Whether this is one stretch of a longer search. */
  public boolean mayPause() {
    return pause != null;
  }

  /** Whether this stretch has stopped before any limit was reached. */
  public boolean isPaused() {
    return paused;
  }

  /** Whether the search can afford to wait for memory: it is not timed, and can be called off. */
  public boolean mayWait() {
    return !isTimed() && caller != null;
  }

  public SearchLimits limits() {
    return limits;
  }

  /** Counts more nodes, and returns how many remain. */
  public long addNodes(long more) {
    return limits.nodes - nodes.addAndGet(more);
  }

  /** Whether a limit has been reached. Once true it stays so. */
  public boolean isStopped() {
    if (stopReason == null) {
      StopReason reason = limitReached();
      if (reason == null) {
        if (pause == null || !pause.getAsBoolean()) {
          return false;
        }
        paused = true;
      }
      stop(reason == null ? StopReason.TIME : reason);
    }
    return true;
  }

  private @Nullable StopReason limitReached() {
    for (int i = 0; i < limits.cancellations.size(); i++) {
      if (limits.cancellations.get(i).isCancelled()) {
        return StopReason.CANCELLED;
      }
    }
    if (caller != null && caller.isInterrupted()) {
      return StopReason.INTERRUPTED;
    }
    if (nodes.get() >= limits.nodes) {
      return StopReason.NODES;
    }
    return isTimed() && elapsedNanos() >= time.hardLimit() ? StopReason.TIME : null;
  }

  /**
   * Whether to begin another iteration; if not, the search has stopped.
   *
   * @param extension the factor on the soft time limit, above 1 for a move that needs more time
   */
  public boolean allowsIteration(double extension) {
    if (time.softLimit() < time.hardLimit() && elapsedNanos() >= time.softLimit() * extension) {
      stop(StopReason.TIME);
    }
    return !isStopped();
  }

  /** Whether half of the time or half of the nodes are gone. */
  public boolean isHalfSpent() {
    return nodes() >= limits.nodes / 2 || elapsedNanos() >= time.hardLimit() / 2;
  }

  /** Whether a third of the time that the move should take is gone. */
  public boolean isThirdOfTimeSpent() {
    return elapsedNanos() >= time.softLimit() / 3;
  }

  /** Records that a search ended short of its depth because it needed no more time. */
  public synchronized void spareTime() {
    if (stopReason == null || stopReason == StopReason.DEPTH) {
      stopReason = StopReason.TIME;
    }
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

  /** Whether the caller holds a cancellation, and so may ask for the best move so far. */
  public boolean isCancellable() {
    return !limits.cancellations.isEmpty();
  }

  /** Roughly the most nodes that one thread can visit, for sizing memory. */
  public long expectedMaxNodes() {
    return Math.min(limits.nodes, isTimed() ? time.hardLimit() / 40 : Long.MAX_VALUE);
  }

  public boolean isTimed() {
    return time.hardLimit() != Long.MAX_VALUE;
  }

  /** The nodes that counters have flushed so far. */
  public long nodes() {
    return nodes.get();
  }

  public long elapsedNanos() {
    return limits.ticker.getAsLong() - started;
  }
}
