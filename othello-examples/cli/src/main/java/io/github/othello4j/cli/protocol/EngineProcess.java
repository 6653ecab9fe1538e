package io.github.othello4j.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;

/** An external engine's process, as lines sent and received. No read waits for ever. */
final class EngineProcess {
  private static final int POLL_MILLIS = 20;
  private static final int EXIT_MILLIS = 1000;

  /** With the limit on a line, this bounds the memory for output that is not yet read. */
  private static final int MAX_WAITING_LINES = 1024;

  private static final int MAX_LINE_LENGTH = 1024;

  private final Process process;
  private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final Set<ProcessHandle> descendants = new LinkedHashSet<>();
  private final Thread outputReader;
  private final Thread errorReader;
  private volatile String lastErrorLine = "";
  private String request = "";
  private String lastOutput = "";

  private interface LineSink {
    void accept(String line) throws InterruptedException;
  }

  EngineProcess(List<String> command) {
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      throw new ExternalEngineException("could not be started: " + e.getMessage(), e);
    }
    outputReader = drain(process.getInputStream(), lines::put);
    errorReader =
        drain(
            process.getErrorStream(),
            line -> lastErrorLine = line.isBlank() ? lastErrorLine : line);
  }

  void send(String line) {
    request = line;
    lastOutput = "";
    try {
      write(line);
    } catch (IOException e) {
      throw exitError();
    }
  }

  String receive(ReplyTimeout replyTimeout) {
    try {
      boolean gone = false;
      while (true) {
        replyTimeout.check(request, lastOutput);
        String line = lines.poll(POLL_MILLIS, MILLISECONDS);
        if (line != null) {
          lastOutput = line.isEmpty() ? lastOutput : line;
          return line;
        }
        if (gone) {
          throw exitError();
        }
        if (!process.isAlive()) {
          // The reader may not have queued its last lines yet.
          outputReader.join(EXIT_MILLIS);
        }
        gone = !process.isAlive() || !outputReader.isAlive();
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Notes the processes that it has started, which cannot be found once it has died. */
  void rememberDescendants() {
    process.descendants().forEach(descendants::add);
  }

  /** Asks it to quit, with the same word in both protocols, and kills whatever is left. */
  void quit() {
    rememberDescendants();
    try {
      write("quit");
      process.getOutputStream().close();
    } catch (IOException e) {
      kill();
      return;
    }
    awaitExit();
    kill();
  }

  void kill() {
    rememberDescendants();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    outputReader.interrupt();
    awaitExit();
  }

  private void write(String line) throws IOException {
    OutputStream in = process.getOutputStream();
    in.write((line + "\n").getBytes(UTF_8));
    in.flush();
  }

  /** Waits even after an interrupt, since that is when processes are killed. */
  private void awaitExit() {
    boolean interrupted = Thread.interrupted();
    try {
      process.waitFor(EXIT_MILLIS, MILLISECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private RuntimeException exitError() {
    try {
      boolean exited = process.waitFor(EXIT_MILLIS, MILLISECONDS);
      errorReader.join(EXIT_MILLIS);
      return new ExternalEngineException(
          (exited ? "exited with code " + process.exitValue() : "stopped communicating")
              + " instead of answering "
              + ExternalEngineException.quote(request)
              + (lastErrorLine.isEmpty()
                  ? ""
                  : "; it said " + ExternalEngineException.quote(lastErrorLine)));
    } catch (InterruptedException e) {
      return interrupted();
    }
  }

  private static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException();
  }

  private static Thread drain(InputStream stream, LineSink sink) {
    Thread thread = new Thread(() -> copyLines(stream, sink), "external-engine");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void copyLines(InputStream stream, LineSink sink) {
    try (stream) {
      LineReader in = new LineReader(stream, MAX_LINE_LENGTH);
      for (LineReader.Line line = in.read(); line != null; line = in.read()) {
        sink.accept(line.text().strip());
      }
    } catch (IOException | InterruptedException expected) {
      // The process was killed. Whoever waits for a line sees that this thread has ended.
    }
  }
}
