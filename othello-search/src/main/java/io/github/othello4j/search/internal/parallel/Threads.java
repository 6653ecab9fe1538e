package io.github.othello4j.search.internal.parallel;

import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.core.internal.Platform;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.locks.LockSupport;

/** Every call on the platform's threads that a search makes. TeaVM must see none. */
public final class Threads {
  /** Work usually turns up within microseconds, far sooner than a sleeping thread wakes. */
  private static final int SPINS = 20_000;

  private static final long PARK_NANOS = 100_000;

  /** Android has had {@code Thread.onSpinWait} only since API 33. */
  private static final boolean HAS_SPIN_HINT = !"Dalvik".equals(System.getProperty("java.vm.name"));

  private Threads() {}

  static Thread startDaemon(String name, Runnable work) {
    Thread thread = newDaemon(name, work);
    thread.start();
    return thread;
  }

  /** A thread that has not been started. */
  public static Thread newDaemon(String name, Runnable work) {
    if (Platform.isTeaVm()) {
      throw new UnsupportedOperationException("under TeaVM an engine can have only one thread");
    }
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits for a thread to end whatever happens, and keeps the interrupt status. */
  static void join(Thread thread, Runnable onInterrupt) {
    boolean interrupted = false;
    while (!Platform.isTeaVm() && thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
        onInterrupt.run();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** One step of a busy wait, given the number of steps so far: it spins at first, then parks. */
  static void backOff(int steps) {
    if (Platform.isTeaVm()) {
      return;
    }
    if (steps >= SPINS) {
      LockSupport.parkNanos(PARK_NANOS);
    } else if (HAS_SPIN_HINT) {
      hintSpin();
    }
  }

  /**
   * Whether a task submitted from this thread would run before work that waits. A fork-join pool's
   * thread takes its own tasks first.
   */
  public static boolean wouldJumpQueue() {
    if (Platform.isTeaVm()) {
      return false;
    }
    ForkJoinPool pool = ForkJoinTask.getPool();
    return pool != null
        && (pool.isShutdown() || pool.hasQueuedSubmissions() || pool.getQueuedTaskCount() > 0);
  }

  @BeyondAndroid
  private static void hintSpin() {
    Thread.onSpinWait();
  }
}
