package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.Cancellation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An engine's pipes to its controller. A thread reads ahead, so that a search can be stopped by a
 * later command, or when both pipes have closed. If only the input ends, the commands are finished,
 * so that a script can be piped in.
 */
final class Connection implements AutoCloseable {
  private static final int MAX_WAITING_COMMANDS = 1024;

  /** A line of input, and what stops the work on it. */
  record Request(LineReader.Line line, Cancellation stop) {}

  private interface Arrival {
    @Nullable Request get() throws IOException;
  }

  private final LineReader in;
  private final PrintWriter out;
  private final Predicate<String> interrupts;
  private final Duration silence;
  private final BlockingQueue<Arrival> arrivals = new ArrayBlockingQueue<>(MAX_WAITING_COMMANDS);
  private final Thread reader = new Thread(this::readAhead, "protocol-input");
  private volatile long sentAt = System.nanoTime();

  /** Only the reading thread uses the field. */
  private Cancellation current = new Cancellation();

  /**
   * Starts to read.
   *
   * @param interrupts which lines stop the commands before them
   * @param silence how long the output may be silent after the input's end. Then it gets a blank
   *     line, since only a write shows that a pipe is closed.
   */
  Connection(LineReader in, PrintWriter out, Predicate<String> interrupts, Duration silence) {
    this.in = in;
    this.out = out;
    this.interrupts = interrupts;
    this.silence = silence;
    reader.setDaemon(true);
    reader.start();
  }

  /** Returns null at the end of the input. */
  @Nullable Request next() throws IOException, InterruptedException {
    return arrivals.take().get();
  }

  void send(String line) {
    sentAt = System.nanoTime();
    out.print(line + "\n");
    out.flush();
  }

  private void readAhead() {
    try {
      arrivals.put(queueRequests());
      while (true) {
        long wait = silence.minusNanos(System.nanoTime() - sentAt).toMillis();
        if (wait > 0) {
          Thread.sleep(wait);
        } else {
          send("");
        }
      }
    } catch (InterruptedException | UncheckedIOException finishedOrOutputClosed) {
      current.cancel();
    }
  }

  /** Returns what ends the session. */
  private Arrival queueRequests() throws InterruptedException {
    try {
      for (LineReader.Line line = in.read(); line != null; line = in.read()) {
        if (!line.truncated() && interrupts.test(line.text())) {
          current.cancel();
          current = new Cancellation();
        }
        Request request = new Request(line, current);
        arrivals.put(() -> request);
      }
      return () -> null;
    } catch (IOException e) {
      return () -> {
        throw e;
      };
    }
  }

  @Override
  public void close() {
    reader.interrupt();
  }
}
