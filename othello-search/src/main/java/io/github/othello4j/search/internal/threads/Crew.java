package io.github.othello4j.search.internal.threads;

import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.Budget;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Stopped;
import io.github.othello4j.search.internal.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one search (Young Brothers Wait). A node whose first move gave no cut-off probably
 * needs all the others, so its owner offers them as a {@link Split}. Idle threads take moves from
 * the largest split on offer; an owner who waits for them helps beneath its own.
 */
public final class Crew implements AutoCloseable {
  /** Work usually turns up within microseconds, far sooner than a sleeping thread wakes. */
  private static final int SPINS = 20_000;

  private static final long NAP_NANOS = 100_000;

  private final int threads;
  private final Budget budget;
  private final Function<Crew, Worker> newHelper;
  private final List<Thread> helpers = new ArrayList<>();
  private final List<Split> offers = new ArrayList<>();

  /** Grows, under the lock, whenever a waiting thread should look again. */
  private volatile int changes;

  private volatile boolean closed;
  private volatile @Nullable Throwable failure;

  /** The helpers start at the first split, each with a worker made on its own thread. */
  public Crew(Request request, Function<Crew, Worker> newHelper) {
    this.threads = request.settings().threads();
    this.budget = request.budget();
    this.newHelper = newHelper;
  }

  public boolean hasHelpers() {
    return threads > 1;
  }

  /**
   * Searches a split's moves with whoever helps, until one beats alpha or none is left.
   *
   * @throws Stopped if the result is incomplete
   */
  public void share(Split split, Worker owner) {
    split.parent = owner.current;
    offer(split);
    serve(owner, split);
    synchronized (this) {
      offers.remove(split);
    }
    if (split.best() <= split.alpha && split.isPointless()) {
      throw Stopped.INSTANCE;
    }
  }

  private synchronized void offer(Split split) {
    while (helpers.size() < threads - 1) {
      Thread helper = new Thread(this::help, "othello-search-" + (helpers.size() + 1));
      helper.setDaemon(true);
      helpers.add(helper);
      helper.start();
    }
    offers.add(split);
    announce();
  }

  private void help() {
    try (Worker worker = newHelper.apply(this)) {
      serve(worker, null);
    } catch (Throwable e) {
      fail(e);
    }
  }

  /** Works within one split until it is finished, or without one until the crew closes. */
  private void serve(Worker worker, @Nullable Split own) {
    while (true) {
      Split split;
      int square = 0;
      int seen;
      synchronized (this) {
        split = own != null && own.hasWork() ? own : largestOffer(own);
        if (split != null) {
          square = split.moves.takeBest();
          split.busy++;
        } else if (own == null ? closed : own.busy == 0) {
          return;
        }
        seen = changes;
      }
      if (split == null) {
        awaitChange(seen);
      } else {
        search(worker, split, square);
      }
    }
  }

  private @Nullable Split largestOffer(@Nullable Split within) {
    Split largest = null;
    for (int i = 0; i < offers.size(); i++) {
      Split offer = offers.get(i);
      if ((largest == null || offer.depth > largest.depth)
          && offer.hasWork()
          && (within == null || offer.liesWithin(within))) {
        largest = offer;
      }
    }
    return largest;
  }

  private void search(Worker worker, Split split, int square) {
    Split outer = worker.current;
    worker.current = split;
    int value = Integer.MIN_VALUE;
    try {
      value = worker.scoutMove(split, square);
    } catch (Stopped stopped) {
      split.over = true;
    } catch (Throwable e) {
      fail(e);
      split.over = true;
    }
    worker.current = outer;
    synchronized (this) {
      split.record(square, value);
      split.busy--;
      announce();
    }
  }

  /** Ends the search, so that {@link #close} can throw the cause on the caller's thread. */
  private void fail(Throwable cause) {
    failure = cause;
    budget.stop(StopReason.CANCELLED);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only under the lock.
  private synchronized void announce() {
    changes++;
  }

  private void awaitChange(int seen) {
    for (int spins = 0; changes == seen; spins++) {
      if (spins < SPINS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }

  /** Waits for the helpers to end, and throws whatever one of the threads failed with. */
  @Override
  public void close() {
    closed = true;
    announce();
    helpers.forEach(helper -> Team.join(helper, () -> {}));
    Team.rethrow(failure);
  }
}
