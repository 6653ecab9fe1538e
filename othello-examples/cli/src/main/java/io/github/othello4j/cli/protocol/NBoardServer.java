package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.Cancellation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * The engine's end of the NBoard protocol, version 2. Commands run in order on the caller's thread.
 * A second thread reads ahead, so that a {@code ping} or a {@code quit} can stop the searches
 * before it.
 */
final class NBoardServer {
  private static final int MAX_WAITING_COMMANDS = 1024;
  private static final long PROBE_MILLIS = 1000;

  /** Returns false to end the session. */
  private interface Step {
    boolean run() throws IOException;
  }

  private final PrintWriter out;
  private final NBoardGame game;
  private final BlockingQueue<Step> steps = new ArrayBlockingQueue<>(MAX_WAITING_COMMANDS);

  /** Stops the commands read since the last ping. Only the reading thread uses the field. */
  private Cancellation current = new Cancellation();

  NBoardServer(ProtocolEngine engine, PrintWriter out) {
    this.out = out;
    this.game = new NBoardGame(engine, this::send);
  }

  /**
   * At the end of the input it finishes what it was asked, so that a script can be piped in, unless
   * the output closes too.
   */
  void serve(LineReader in) throws IOException, InterruptedException {
    Thread reader = new Thread(() -> readAhead(in), "nboard-input");
    reader.setDaemon(true);
    reader.start();
    try {
      while (steps.take().run()) {}
    } finally {
      reader.interrupt();
    }
  }

  private void readAhead(LineReader in) {
    try {
      steps.put(queueCommands(in));
      // Only a write shows that a pipe is closed, and NBoard ignores blank lines.
      while (true) {
        Thread.sleep(PROBE_MILLIS);
        send("");
      }
    } catch (InterruptedException | UncheckedIOException finishedOrOutputClosed) {
      current.cancel();
    }
  }

  /** Returns the step that ends the session. */
  private Step queueCommands(LineReader in) throws InterruptedException {
    try {
      for (LineReader.Line line = in.read(); line != null; line = in.read()) {
        String[] request = split(line.text());
        boolean truncated = line.truncated();
        if (!truncated && (request[0].equals("ping") || request[0].equals("quit"))) {
          current.cancel();
          current = new Cancellation();
          if (request[0].equals("quit")) {
            break;
          }
        }
        Cancellation stop = current;
        steps.put(
            () -> {
              if (truncated) {
                send("status Error: " + LineReader.COMMAND_TOO_LONG);
              } else {
                execute(request[0], request[1], stop);
              }
              return true;
            });
      }
      return () -> false;
    } catch (IOException e) {
      return () -> {
        throw e;
      };
    }
  }

  private void execute(String command, String argument, Cancellation stop) {
    try {
      switch (command) {
        case "nboard" -> send("set myname othello4j");
        case "set" -> set(split(argument));
        case "move" -> game.play(argument);
        case "ping" -> send(("pong " + argument).strip());
        case "go" -> game.go(stop);
        case "hint" -> game.hint(argument.isEmpty() ? 1 : count(argument), stop);
        case "analyze" -> game.analyze(stop);
        case "learn" -> send("learned");
        default -> {} // The protocol says to ignore what is not understood.
      }
    } catch (RuntimeException e) {
      String message = Objects.requireNonNullElse(e.getMessage(), e.toString());
      send("status Error in " + command + ": " + message.replaceAll("\\s+", " "));
    }
  }

  /** Contempt is among those ignored: the book scores a draw as zero. */
  private void set(String[] variable) {
    if (variable[0].equals("game")) {
      game.set(variable[1]);
    } else if (variable[0].equals("depth")) {
      game.setDepth(count(variable[1]));
    }
  }

  private void send(String line) {
    out.print(line + "\n");
    out.flush();
  }

  /** The first word in lower case, and the rest. */
  private static String[] split(String line) {
    String[] parts = (line.replace("\uFEFF", "").strip() + " ").split("\\s", 2);
    return new String[] {parts[0].toLowerCase(Locale.ROOT), parts[1].strip()};
  }

  private static int count(String word) {
    if (!word.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          ExternalEngineException.quote(word) + " is not a whole number");
    }
    return Integer.parseInt(word);
  }
}
