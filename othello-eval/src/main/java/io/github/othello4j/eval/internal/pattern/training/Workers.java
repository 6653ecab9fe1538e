package io.github.othello4j.eval.internal.pattern.training;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs rounds of short tasks on the caller's thread and on helpers that last until it closes. They
 * poll for work, because waking a parked thread takes longer than a task does.
 */
public final class Workers implements AutoCloseable {
  /** A helper that has found no work for this long sleeps as long before it looks again. */
  private static final long IDLE_NANOS = 1_000_000;

  private final List<Thread> helpers = new ArrayList<>();
  private volatile Round round = new Round(0, task -> {});
  private volatile boolean closed;

  /** {@code threads} counts the caller's; with one, no thread is started. */
  public Workers(int threads) {
    for (int i = 1; i < threads; i++) {
      Thread helper = new Thread(this::help, "othello4j-training-" + i);
      helper.setDaemon(true);
      helper.start();
      helpers.add(helper);
    }
  }

  /** Runs tasks 0 to {@code count - 1}, each on whichever thread is free, until all have ended. */
  @SuppressWarnings(
      "ThreadPriorityCheck") // With more threads than cores, spinning would starve one.
  void forEach(int count, IntConsumer task) {
    Round own = new Round(count, task);
    round = own;
    own.work();
    while (own.ended.get() < count) {
      Thread.yield();
    }
    if (own.failure != null) {
      throw new IllegalStateException("training failed", own.failure);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // As above.
  private void help() {
    Round last = null;
    long since = System.nanoTime();
    while (!closed) {
      Round current = round;
      if (current != last) {
        current.work();
        last = current;
        since = System.nanoTime();
      } else if (System.nanoTime() - since < IDLE_NANOS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(IDLE_NANOS);
      }
    }
  }

  /** Returns when the helpers have ended, also on a thread that is interrupted. */
  @Override
  public void close() {
    closed = true;
    while (helpers.stream().anyMatch(Thread::isAlive)) {
      LockSupport.parkNanos(IDLE_NANOS);
    }
  }

  private static final class Round {
    final int count;
    final IntConsumer task;
    final AtomicInteger next = new AtomicInteger();
    final AtomicInteger ended = new AtomicInteger();
    volatile @Nullable Throwable failure;

    Round(int count, IntConsumer task) {
      this.count = count;
      this.task = task;
    }

    void work() {
      for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
        try {
          task.accept(i);
        } catch (RuntimeException | Error e) {
          failure = e;
        }
        ended.incrementAndGet();
      }
    }
  }
}
