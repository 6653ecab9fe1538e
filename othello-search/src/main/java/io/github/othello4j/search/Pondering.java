package io.github.othello4j.search;

import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.parallel.Threads;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One search on the opponent's time, in slices. Each goes to the back of the executor's queue, and
 * starts from what the earlier ones left in the session's table or tree.
 */
final class Pondering {
  private static final long SHORTEST_SLICE_NANOS = 50_000_000;

  /** A deep search, or a slow evaluator, needs longer to get back to where a slice stopped. */
  private static final long LONGEST_SLICE_NANOS = 800_000_000;

  /** The session's side. */
  interface Host {
    /** Runs a slice under the session's lock, unless this pondering has been called off. */
    void ifWanted(Runnable slice);

    /** Readies the session for the search, and starts its clock. */
    SearchControl begin();

    /** Searches, and returns the result; null if the session keeps nothing of it. */
    @Nullable SearchResult search(SearchControl control);
  }

  private final Host host;
  private final Executor executor;

  // Slices run one after another, and the executor orders their reads and writes.
  private @Nullable SearchControl whole;
  private long sliceNanos = SHORTEST_SLICE_NANOS;
  private int depth;
  private boolean unfinished;

  Pondering(Host host, Executor executor) {
    this.host = host;
    this.executor = executor;
  }

  /** Hands the next slice to the executor. */
  void submit() {
    Thread submitter = Thread.currentThread();
    AtomicBoolean queued = new AtomicBoolean();
    executor.execute(() -> run(Thread.currentThread().equals(submitter) && !queued.get()));
    queued.set(true);
  }

  /**
   * An executor that runs the first slice inline has no queue, so that slice is the whole search.
   * One that runs a later slice inline has a full queue, which pondering must not hold up.
   */
  private void run(boolean inline) {
    unfinished = false;
    if (!inline || whole == null) {
      host.ifWanted(() -> think(inline ? Long.MAX_VALUE : sliceNanos));
    }
    if (unfinished && !Threads.wouldJumpQueue()) {
      if (Platform.isTeaVm()) {
        submit();
      } else {
        submitUnlessRejected();
      }
    }
  }

  /** Apart, because TeaVM lacks the exception, and makes invalid code of its catch. */
  private void submitUnlessRejected() {
    try {
      submit();
    } catch (RejectedExecutionException e) {
      // The executor is full or shutting down, and no result is owed.
    }
  }

  private void think(long nanos) {
    SearchControl control = whole == null ? host.begin() : whole;
    whole = control;
    long began = control.elapsedNanos();
    SearchControl slice = control.resume(() -> control.elapsedNanos() - began >= nanos);
    SearchResult result = host.search(slice);
    if (result != null && slice.isPaused()) {
      // Playouts go on where they stopped; iterative deepening starts again from depth 1.
      if (result.depth() < depth && result.visits().isEmpty()) {
        sliceNanos = Math.min(2 * sliceNanos, LONGEST_SLICE_NANOS);
      }
      depth = Math.max(depth, result.depth());
      unfinished = true;
    }
  }
}
