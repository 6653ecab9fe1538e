package io.github.othello4j.search.internal;

import io.github.othello4j.search.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Shares work between the calling thread and helpers, named {@code othello-NAME-N}, that end with
 * the call. The first failure stops them all and reaches the caller.
 */
public final class Team {
  private final Runnable stop;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  private Team(Runnable stop) {
    this.stop = stop;
  }

  /** One of some numbered jobs. A long one should throw once it is interrupted or stopped. */
  @FunctionalInterface
  public interface Job {
    void run(int number, Cancellation stop) throws InterruptedException;
  }

  /**
   * Runs the same work on each thread. {@code stop} must make it end soon. It is called after a
   * failure, and if the caller is interrupted while it waits; the interrupt status stays set.
   */
  public static void run(String name, int threads, Runnable work, Runnable stop) {
    Team team = new Team(stop);
    List<Thread> helpers = new ArrayList<>();
    team.attempt(
        () -> {
          for (int i = 1; i < threads; i++) {
            Thread helper = new Thread(() -> team.attempt(work), "othello-" + name + "-" + i);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
          }
          work.run();
        });
    helpers.forEach(helper -> join(helper, stop));
    rethrow(team.failure.get());
  }

  /** Runs the jobs from 0 up to a count, each on the next thread that is free. */
  public static void runJobs(String name, int threads, int count, Job job)
      throws InterruptedException {
    Thread caller = Thread.currentThread();
    Set<Thread> working = ConcurrentHashMap.newKeySet();
    Cancellation stopped = new Cancellation();
    // Only helpers are interrupted: the caller's status belongs to the application.
    Runnable stop =
        () -> {
          stopped.cancel();
          working.stream().filter(thread -> !thread.equals(caller)).forEach(Thread::interrupt);
        };
    AtomicInteger next = new AtomicInteger();
    Runnable work =
        () -> {
          working.add(Thread.currentThread());
          try {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
              throwIfStopped(name, stopped);
              job.run(i, stopped);
            }
          } catch (InterruptedException e) {
            stop.run();
          }
        };
    run(name, Math.min(threads, count), work, stop);
    throwIfStopped(name, stopped);
  }

  /** Throws if this thread is interrupted, which clears its status, or the work was stopped. */
  public static void throwIfStopped(String name, Cancellation stop) throws InterruptedException {
    if (Thread.interrupted() || stop.isCancelled()) {
      throw new InterruptedException(name + " was interrupted");
    }
  }

  /** Waits for a thread to end whatever happens, and keeps the interrupt status. */
  public static void join(Thread helper, Runnable onInterrupt) {
    boolean interrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException e) {
        interrupted = true;
        onInterrupt.run();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (Throwable thrown) {
      failure.compareAndSet(null, thrown);
      stop.run();
    }
  }

  /** Throws on this thread what another failed with, if anything. */
  public static void rethrow(@Nullable Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
  }
}
