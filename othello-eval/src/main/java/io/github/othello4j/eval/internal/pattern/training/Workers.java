package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.internal.BeyondAndroid;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/** Runs rounds of short tasks on the caller's thread and on helpers that last until it closes. */
@BeyondAndroid
public final class Workers implements AutoCloseable {
  private final int helpers;
  private final ExecutorService pool;

  /** {@code threads} counts the caller's; with one, no thread is started. */
  public Workers(int threads) {
    this.helpers = threads - 1;
    this.pool =
        Executors.newFixedThreadPool(
            Math.max(1, helpers), task -> new Thread(task, "othello4j-training"));
  }

  /**
   * Runs tasks 0 to {@code count - 1}, and returns when all have ended. Whichever thread is free
   * takes the next, so a helper that is slow to wake holds up nobody.
   */
  void forEach(int count, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    AtomicInteger ended = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable work =
        () -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            try {
              task.accept(i);
            } catch (RuntimeException | Error e) {
              failure.set(e);
            }
            ended.incrementAndGet();
          }
        };
    for (int i = 0; i < Math.min(helpers, count - 1); i++) {
      pool.execute(work);
    }
    work.run();
    // Parking and waking take longer than a task does.
    while (ended.get() < count) {
      Thread.yield();
    }
    if (failure.get() != null) {
      throw new IllegalStateException("training failed", failure.get());
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
