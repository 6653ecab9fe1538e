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

  // Guarded by this.
  private long sentAt = System.nanoTime();
  private String opening = "";

  /** The characters of the next line that probes have written. */
  private int sentAhead;

  /** Only the reading thread uses the field. */
  private Cancellation current = new Cancellation();

  /**
   * Starts to read.
   *
   * @param interrupts which lines stop the commands before them
   * @param silence how long the output may be silent after the input's end. Then it is probed,
   *     since only a write shows that a pipe is closed.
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

  /**
   * Says how the next line will begin, for a protocol that allows no blank line. Probes then write
   * that a character at a time, and after it spaces.
   */
  synchronized void expect(String opening) {
    this.opening = opening;
  }

  /** Throws {@link IllegalStateException} if probes have begun the line in another way. */
  synchronized void send(String line) {
    String begun = opening.substring(0, Math.min(sentAhead, opening.length()));
    if (!line.startsWith(begun)) {
      throw new IllegalStateException("a reply that had begun has failed: " + line);
    }
    opening = "";
    sentAhead = 0;
    write(line.substring(begun.length()) + "\n");
  }

  /** Returns the milliseconds until it should be called again. */
  private synchronized long probeIfSilent() {
    long wait = silence.minusNanos(System.nanoTime() - sentAt).toMillis();
    if (wait > 0) {
      return wait;
    }
    if (opening.isEmpty()) {
      write("\n");
    } else {
      write(sentAhead < opening.length() ? opening.substring(sentAhead, sentAhead + 1) : " ");
      sentAhead++;
    }
    return silence.toMillis();
  }

  private void write(String text) {
    sentAt = System.nanoTime();
    out.print(text);
    out.flush();
  }

  private void readAhead() {
    try {
      arrivals.put(queueRequests());
      while (true) {
        Thread.sleep(probeIfSilent());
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
