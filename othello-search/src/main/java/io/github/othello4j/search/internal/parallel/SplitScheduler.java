package io.github.othello4j.search.internal.parallel;

import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Young Brothers Wait. A node whose first move gave no cut-off probably needs all the others, so
 * its owner offers them as a {@link SplitPoint}. Idle threads take moves from the deepest one on
 * offer. An owner that waits for them works only below its own (the helpful master).
 *
 * @param <W> the kind of worker that each thread has
 */
public final class SplitScheduler<W extends SearchWorker> implements AutoCloseable {
  private final HelperPool pool;
  private final SearchControl control;
  private final Function<SplitScheduler<W>, W> newWorker;
  private final List<SplitPoint<W>> offers = new ArrayList<>();

  /** Grows, under the lock, whenever a waiting thread should look again. */
  private volatile int changes;

  private volatile boolean closed;

  /** The helpers start at the first split, each with a worker made on its own thread. */
  public SplitScheduler(
      HelperPool pool, SearchControl control, Function<SplitScheduler<W>, W> newWorker) {
    this.pool = pool;
    this.control = control;
    this.newWorker = newWorker;
  }

  /** A worker for the calling thread. */
  public W newWorker() {
    return newWorker.apply(this);
  }

  public boolean hasHelpers() {
    return pool.threads() > 1;
  }

  /**
   * Searches a split point's moves with any idle threads, until one beats alpha or none is left.
   *
   * @throws SearchAborted if the result is incomplete
   */
  public void split(SplitPoint<W> split, W owner) {
    split.parent = owner.current;
    offer(split);
    serve(owner, split);
    synchronized (this) {
      offers.remove(split);
    }
    if (split.best() <= split.alpha && split.isCutOff()) {
      throw SearchAborted.INSTANCE;
    }
  }

  private synchronized void offer(SplitPoint<W> split) {
    if (changes == 0) {
      pool.start(number -> help(), this::stopSearch);
    }
    offers.add(split);
    announce();
  }

  private void help() {
    try (W worker = newWorker()) {
      serve(worker, null);
    }
  }

  /** Works within one split point until it is finished, or without one until {@link #close}. */
  private void serve(W worker, @Nullable SplitPoint<W> own) {
    while (true) {
      SplitPoint<W> split;
      int square = 0;
      int seen;
      synchronized (this) {
        split = own != null && own.hasWork() ? own : deepestOffer(own);
        if (split != null) {
          square = split.moves.takeBest();
          split.busy++;
        } else if (own == null ? closed : own.busy == 0) {
          return;
        }
        seen = changes;
      }
      if (split == null) {
        for (int steps = 0; changes == seen; steps++) {
          Threads.backOff(steps);
        }
      } else {
        search(worker, split, square);
      }
    }
  }

  private @Nullable SplitPoint<W> deepestOffer(@Nullable SplitPoint<W> within) {
    SplitPoint<W> deepest = null;
    for (int i = 0; i < offers.size(); i++) {
      SplitPoint<W> offer = offers.get(i);
      if ((deepest == null || offer.depth > deepest.depth)
          && offer.hasWork()
          && (within == null || offer.liesWithin(within))) {
        deepest = offer;
      }
    }
    return deepest;
  }

  private void search(W worker, SplitPoint<W> split, int square) {
    SplitPoint<?> outer = worker.current;
    worker.current = split;
    int value = Integer.MIN_VALUE;
    try {
      value = split.search.scout(worker, square);
    } catch (SearchAborted aborted) {
      split.cutOff = true;
    } catch (Throwable e) {
      pool.fail(e);
      stopSearch();
      split.cutOff = true;
    }
    worker.current = outer;
    synchronized (this) {
      split.record(square, value);
      split.busy--;
      announce();
    }
  }

  /** Ends the search after a failure, so that {@link #close} throws it on the caller's thread. */
  private void stopSearch() {
    control.stop(StopReason.CANCELLED);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only under the lock.
  private synchronized void announce() {
    changes++;
  }

  /** Waits for the helpers to end, and throws whatever one of the threads failed with. */
  @Override
  public void close() {
    closed = true;
    announce();
    pool.join(() -> {});
  }
}
