package io.github.othello4j.search.internal.parallel;

import java.util.concurrent.locks.LockSupport;

/** Every call on the platform's threads that a search makes. */
final class Threads {
  /** Work usually turns up within microseconds, far sooner than a sleeping thread wakes. */
  private static final int SPINS = 20_000;

  private static final long PARK_NANOS = 100_000;

  private Threads() {}

  static Thread startDaemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Waits for a thread to end whatever happens, and keeps the interrupt status. */
  static void join(Thread thread, Runnable onInterrupt) {
    boolean interrupted = false;
    while (thread.isAlive()) {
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
    if (steps < SPINS) {
      Thread.onSpinWait();
    } else {
      LockSupport.parkNanos(PARK_NANOS);
    }
  }
}
