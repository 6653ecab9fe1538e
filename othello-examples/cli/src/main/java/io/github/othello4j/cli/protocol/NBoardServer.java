package io.github.othello4j.cli.protocol;

import io.github.othello4j.search.Cancellation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * The engine's end of the NBoard protocol, version 2. Commands run in order on a second thread,
 * while this one reads on, so that a {@code ping} or a {@code quit} can stop the searches before
 * it.
 */
final class NBoardServer {
  private final PrintWriter out;
  private final NBoardGame game;

  /** Stops the commands read since the last ping. */
  private volatile Cancellation current = new Cancellation();

  NBoardServer(ProtocolEngine engine, PrintWriter out) {
    this.out = out;
    this.game = new NBoardGame(engine, this::send);
  }

  /** At the end of the input it finishes what it was asked, so that a script can be piped in. */
  void serve(BufferedReader in) throws IOException, InterruptedException {
    ExecutorService worker = Executors.newSingleThreadExecutor();
    try {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        String[] request = split(line);
        if (request[0].equals("ping") || request[0].equals("quit")) {
          current.cancel();
          current = new Cancellation();
        }
        if (request[0].equals("quit")) {
          break;
        }
        Cancellation stop = current;
        worker.execute(() -> execute(request[0], request[1], stop));
      }
      worker.shutdown();
      worker.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
    } finally {
      worker.shutdownNow();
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

  /** Contempt is among those ignored: it applies to a book, and there is none. */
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
    if (out.checkError()) {
      current.cancel();
    }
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
