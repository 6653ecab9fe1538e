package io.github.othello4j.cli.review;

import io.github.othello4j.core.Game;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reviews games on several threads, and reports them on the caller's in the order given. */
final class ParallelReviews implements AutoCloseable {
  /** Enough games are queued that a slow one does not leave the other threads idle. */
  private static final int QUEUED_PER_THREAD = 8;

  private record Pending(
      Future<RatedReview> review, Consumer<RatedReview> report, Consumer<Throwable> onFailure) {}

  private final Function<Game, RatedReview> reviewer;
  private final ExecutorService pool;
  private final long mostPending;
  private final Deque<Pending> pending = new ArrayDeque<>();

  ParallelReviews(Function<Game, RatedReview> reviewer, int threads) {
    this.reviewer = reviewer;
    this.pool = Executors.newFixedThreadPool(threads);
    this.mostPending = (long) QUEUED_PER_THREAD * threads;
  }

  /** Queues a game, and waits for an earlier one if the queue is full. */
  void add(Game game, Consumer<RatedReview> report, Consumer<Throwable> onFailure)
      throws InterruptedException {
    pending.add(new Pending(pool.submit(() -> reviewer.apply(game)), report, onFailure));
    reportUntil(mostPending);
  }

  /** Waits for every queued game. */
  void finish() throws InterruptedException {
    reportUntil(0);
  }

  private void reportUntil(long left) throws InterruptedException {
    while (pending.size() > left) {
      Pending next = pending.remove();
      try {
        next.report().accept(next.review().get());
      } catch (ExecutionException failure) {
        next.onFailure().accept(failure);
      }
    }
  }

  /** Stops the reviews that have not been reported. */
  @Override
  public void close() {
    pool.shutdownNow();
  }
}
