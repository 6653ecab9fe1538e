package io.github.othello4j.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Turns Ctrl-C or SIGTERM into an interrupt, so that a command can report and save its work. */
final class CtrlC {
  private static final Duration GRACE = Duration.ofSeconds(10);
  private static final int POLL_MILLIS = 50;

  private final Thread worker = Thread.currentThread();
  private final CountDownLatch returned = new CountDownLatch(1);
  private volatile boolean awaitingInput;

  private CtrlC() {}

  /** Runs a command on this thread, which the JVM's shutdown interrupts and then waits for. */
  static int interrupting(IntSupplier command) {
    CtrlC ctrlC = new CtrlC();
    System.setIn(ctrlC.new WatchedInput(System.in));
    Runtime.getRuntime().addShutdownHook(new Thread(ctrlC::interruptAndWait, "ctrl-c"));
    try {
      return command.getAsInt();
    } finally {
      ctrlC.returned.countDown();
    }
  }

  private void interruptAndWait() {
    if (returned.getCount() == 0) {
      return;
    }
    worker.interrupt();
    try {
      for (long waited = 0; waited < GRACE.toMillis(); waited += POLL_MILLIS) {
        if (returned.await(POLL_MILLIS, TimeUnit.MILLISECONDS) || awaitingInput) {
          return;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** No interrupt ends a read of standard input, so a command blocked there is not waited for. */
  private final class WatchedInput extends FilterInputStream {
    WatchedInput(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      awaitingInput = worker.equals(Thread.currentThread());
      try {
        return in.read(bytes, offset, length);
      } finally {
        awaitingInput = false;
      }
    }
  }
}
