package io.github.othello4j.cli.output;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Progress for pipes and logs: a plain line now and then, and none for short work. Thread-safe. */
final class ProgressLog {
  private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(30);

  private final String task;
  private final long total;
  private final PrintWriter err;
  private final LongSupplier nanoTime;
  private final long started;
  private long lastLine;
  private long done;

  /** The total is -1 if it is unknown. */
  ProgressLog(String task, long total, PrintWriter err, LongSupplier nanoTime) {
    this.task = task;
    this.total = total;
    this.err = err;
    this.nanoTime = nanoTime;
    this.started = nanoTime.getAsLong();
    this.lastLine = started;
  }

  synchronized void step() {
    stepTo(done + 1);
  }

  synchronized void stepTo(long steps) {
    done = steps;
    long now = nanoTime.getAsLong();
    if (now - lastLine >= INTERVAL_NANOS) {
      lastLine = now;
      String amount = total > 0 ? Math.min(100, 100 * done / total) + "%" : done + " done";
      err.println(
          task + ": " + amount + " after " + TimeUnit.NANOSECONDS.toSeconds(now - started) + " s");
      err.flush();
    }
  }
}
