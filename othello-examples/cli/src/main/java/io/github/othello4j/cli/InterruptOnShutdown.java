package io.github.othello4j.cli;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Turns Ctrl-C or SIGTERM into an interrupt, so that a command can report and save its work. */
final class InterruptOnShutdown {
  private static final Duration GRACE = Duration.ofSeconds(10);

  private final Thread worker = Thread.currentThread();
  private final CountDownLatch returned = new CountDownLatch(1);

  private InterruptOnShutdown() {}

  /** Runs a command on this thread, which the JVM's shutdown interrupts and then waits for. */
  static int interrupting(IntSupplier command) {
    InterruptOnShutdown handler = new InterruptOnShutdown();
    System.setIn(new InterruptibleInput(System.in));
    Runtime.getRuntime().addShutdownHook(new Thread(handler::interruptAndWait, "ctrl-c"));
    try {
      return command.getAsInt();
    } finally {
      handler.returned.countDown();
    }
  }

  private void interruptAndWait() {
    if (returned.getCount() == 0) {
      return;
    }
    worker.interrupt();
    try {
      var unused = returned.await(GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
