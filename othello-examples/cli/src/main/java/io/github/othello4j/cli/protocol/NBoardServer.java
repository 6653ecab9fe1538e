package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.search.Cancellation;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The engine's end of the NBoard protocol, version 2. */
final class NBoardServer {
  /** NBoard ignores blank lines. */
  private static final Duration SILENCE = Duration.ofSeconds(1);

  private final Connection connection;
  private final NBoardGame game;

  private NBoardServer(ProtocolEngine engine, BoardOptions board, Connection connection) {
    this.connection = connection;
    this.game = new NBoardGame(engine, board, connection::send);
  }

  /** Runs commands in order. A {@code ping} or a {@code quit} stops the searches before it. */
  static void serve(ProtocolEngine engine, BoardOptions board, LineReader in, PrintWriter out)
      throws IOException, InterruptedException {
    Predicate<String> interrupts = line -> Set.of("ping", "quit").contains(split(line)[0]);
    try (Connection connection = new Connection(in, out, interrupts, SILENCE)) {
      NBoardServer server = new NBoardServer(engine, board, connection);
      Connection.Request request = connection.next();
      while (request != null && server.obey(request)) {
        request = connection.next();
      }
    }
  }

  /** Returns false to end the session. */
  private boolean obey(Connection.Request request) {
    String[] words = split(request.line().text());
    if (request.line().truncated()) {
      if (words[0].equals("set") && split(words[1])[0].equals("game")) {
        game.forget();
      }
      connection.send("status Error: " + LineReader.COMMAND_TOO_LONG);
      return true;
    }
    execute(words[0], words[1], request.stop());
    return !words[0].equals("quit");
  }

  private void execute(String command, String argument, Cancellation stop) {
    try {
      switch (command) {
        case "nboard" -> connection.send("set myname othello4j");
        case "set" -> set(split(argument));
        case "move" -> game.play(argument);
        case "ping" -> connection.send(("pong " + argument).strip());
        case "go" -> game.go(stop);
        case "hint" -> game.hint(argument.isEmpty() ? 1 : count(argument), stop);
        case "analyze" -> game.analyze(stop);
        case "learn" -> connection.send("learned");
        default -> {} // The protocol says to ignore what is not understood.
      }
    } catch (RuntimeException e) {
      String message = Objects.requireNonNullElse(e.getMessage(), e.toString());
      connection.send("status Error in " + command + ": " + message.replaceAll("\\s+", " "));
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
