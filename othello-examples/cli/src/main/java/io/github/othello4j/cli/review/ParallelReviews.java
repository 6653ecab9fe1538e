package io.github.othello4j.cli.review;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.Reviewer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Reviews games on several threads, and reports them on the caller's in the order given. */
final class ParallelReviews implements AutoCloseable {
  /** Enough games are queued that a slow one does not leave the other threads idle. */
  private static final int QUEUED_PER_THREAD = 8;

  private record Pending(
      Future<Review> review, Consumer<Review> report, Consumer<Throwable> onFailure) {}

  private final Reviewer reviewer;
  private final ExecutorService pool;
  private final long mostPending;
  private final Deque<Pending> pending = new ArrayDeque<>();

  ParallelReviews(Reviewer reviewer, int threads) {
    this.reviewer = reviewer;
    this.pool = Executors.newFixedThreadPool(threads);
    this.mostPending = (long) QUEUED_PER_THREAD * threads;
  }

  /** Queues a game, and waits for an earlier one if the queue is full. */
  void add(Game game, Consumer<Review> report, Consumer<Throwable> onFailure)
      throws InterruptedException {
    pending.add(new Pending(pool.submit(() -> reviewer.review(game)), report, onFailure));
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
