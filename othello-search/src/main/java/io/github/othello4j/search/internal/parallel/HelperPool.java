package io.github.othello4j.search.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The one place that starts threads. They are named {@code othello-NAME-N}, work beside the calling
 * thread, and end when they are joined. The first failure on any of them reaches the caller.
 */
public final class HelperPool {
  private final String name;
  private final int threads;
  private final List<Thread> helpers = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** {@code threads} includes the caller's, so 1 means no helper. */
  public HelperPool(String name, int threads) {
    this.name = name;
    this.threads = threads;
  }

  public int threads() {
    return threads;
  }

  /**
   * Runs work on every thread, given its number; the caller's is 0. {@code stop} must make the work
   * end soon. It is called after a failure, and if the caller is interrupted while it waits.
   */
  public void run(IntConsumer work, Runnable stop) {
    attempt(
        () -> {
          start(work, stop);
          work.accept(0);
        },
        stop);
    join(stop);
  }

  /** Starts the helpers, unless they are running. {@code stop} is called if one of them fails. */
  void start(IntConsumer work, Runnable stop) {
    while (helpers.size() < threads - 1) {
      int number = helpers.size() + 1;
      Runnable task = () -> attempt(() -> work.accept(number), stop);
      helpers.add(Threads.startDaemon("othello-" + name + "-" + number, task));
    }
  }

  /** Keeps a failure for {@link #join} to throw, unless there was an earlier one. */
  void fail(Throwable cause) {
    failure.compareAndSet(null, cause);
  }

  /** Waits for the helpers to end, keeps the interrupt status, and throws the first failure. */
  void join(Runnable onInterrupt) {
    helpers.forEach(helper -> Threads.join(helper, onInterrupt));
    helpers.clear();
    Throwable thrown = failure.getAndSet(null);
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
  }

  private void attempt(Runnable work, Runnable stop) {
    try {
      work.run();
    } catch (Throwable thrown) {
      fail(thrown);
      stop.run();
    }
  }
}
