package io.github.othello4j.search;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * The future of a search, or a stage derived from it. An executor does not say when it drops a
 * task, so whoever waits for one of these checks whether the executor has terminated without it.
 */
final class SearchFuture<T> extends CompletableFuture<T> {
  private static final long POLL_NANOS = 50_000_000;

  private final Executor executor;
  private final CompletableFuture<?> search;

  private SearchFuture(Executor executor) {
    this.executor = executor;
    this.search = this;
  }

  private SearchFuture(SearchFuture<?> source) {
    this.executor = source.executor;
    this.search = source.search;
  }

  /** Starts a search, which is given a cancellation that follows its future's. */
  static CompletableFuture<SearchResult> start(
      Function<Cancellation, SearchResult> search, Executor executor) {
    SearchFuture<SearchResult> future = new SearchFuture<>(executor);
    Cancellation abandoned = new Cancellation();
    var unused = future.whenComplete((result, failure) -> abandoned.cancel());
    try {
      executor.execute(
          () -> {
            try {
              if (!future.isDone()) {
                future.complete(search.apply(abandoned));
              }
            } catch (Throwable thrown) {
              future.completeExceptionally(thrown);
            }
          });
    } catch (RejectedExecutionException e) {
      future.completeExceptionally(e);
    }
    return future;
  }

  @Override
  public <U> CompletableFuture<U> newIncompleteFuture() {
    return new SearchFuture<>(this);
  }

  @Override
  public boolean isDone() {
    if (!super.isDone() && executor instanceof ExecutorService service && service.isTerminated()) {
      search.completeExceptionally(
          new RejectedExecutionException("the executor shut down without running the search"));
    }
    return super.isDone();
  }

  @Override
  public T get() throws InterruptedException, ExecutionException {
    await(Long.MAX_VALUE);
    return super.get();
  }

  @Override
  public T get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    await(unit.toNanos(timeout));
    return super.get(0, unit);
  }

  @Override
  public T join() {
    boolean interrupted = false;
    while (!isDone()) {
      try {
        await(Long.MAX_VALUE);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return super.join();
  }

  private void await(long nanos) throws InterruptedException {
    for (long left = nanos; !isDone() && left > 0; left -= POLL_NANOS) {
      try {
        super.get(Math.min(left, POLL_NANOS), TimeUnit.NANOSECONDS);
      } catch (ExecutionException | TimeoutException | CancellationException e) {
        // The caller reads the outcome once it is done.
      }
    }
  }
}
