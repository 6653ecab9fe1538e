package io.github.othello4j.search.internal.parallel;

import io.github.othello4j.search.Cancellation;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Runs numbered, independent jobs on the calling thread and a {@link HelperPool}. */
public final class ParallelJobs {
  private ParallelJobs() {}

  /** One of some numbered jobs. A long one should throw once it is interrupted or stopped. */
  @FunctionalInterface
  public interface Job {
    void run(int number, Cancellation stop) throws InterruptedException;
  }

  /** Runs the jobs from 0 up to a count, each on the next thread that is free. */
  public static void run(String name, int threads, int count, Job job) throws InterruptedException {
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
    IntConsumer work =
        number -> {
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
    new HelperPool(name, Math.min(threads, count)).run(work, stop);
    throwIfStopped(name, stopped);
  }

  /** Throws if this thread is interrupted, which clears its status, or the work was stopped. */
  public static void throwIfStopped(String name, Cancellation stop) throws InterruptedException {
    if (Thread.interrupted() || stop.isCancelled()) {
      throw new InterruptedException(name + " was interrupted");
    }
  }
}
