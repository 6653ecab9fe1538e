package io.github.othello4j.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** The engine's end of GTP, version 2: reads requests and writes replies. */
final class GtpServer {
  private record Handler(int arity, Function<List<String>, String> reply) {}

  private final Map<String, Handler> handlers = new LinkedHashMap<>();
  private boolean quitting;

  /** Of the request that is being answered. */
  private Cancellation stop = new Cancellation();

  GtpServer(GtpGame game) {
    query("protocol_version", 0, args -> "2");
    query("name", 0, args -> "othello4j");
    query("version", 0, args -> version());
    query("known_command", 1, args -> Boolean.toString(handlers.containsKey(lower(args.get(0)))));
    query("list_commands", 0, args -> String.join("\n", handlers.keySet()));
    action("quit", 0, args -> quitting = true);
    query("list_games", 0, args -> "Othello");
    action(
        "set_game", 1, args -> require(lower(args.get(0)).equals("othello"), "unsupported game"));
    action("boardsize", 1, args -> game.setSize(count(args.get(0))));
    action("clear_board", 0, args -> game.clear());
    action("komi", 1, args -> game.setKomi(decimal(args.get(0))));
    action("play", 2, args -> game.play(side(args.get(0)), move(args.get(1))));
    query("genmove", 1, args -> vertex(game.generate(side(args.get(0)), stop)));
    query("reg_genmove", 1, args -> vertex(game.suggest(side(args.get(0)), stop)));
    action("undo", 0, args -> game.undo());
    action(
        "time_settings",
        3,
        args -> game.setTime(time(args.get(0)), time(args.get(1)), count(args.get(2))));
    action(
        "time_left",
        3,
        args -> game.setTimeLeft(side(args.get(0)), time(args.get(1)), count(args.get(2))));
    query("final_score", 0, args -> game.finalScore());
    query("showboard", 0, args -> "\n" + game.position().diagram().stripTrailing());
  }

  void serve(Connection connection) throws IOException, InterruptedException {
    while (!quitting && !Thread.currentThread().isInterrupted()) {
      Connection.Request next = connection.next();
      if (next == null) {
        return;
      }
      stop = next.stop();
      LineReader.Line line = next.line();
      String request =
          line.text().replaceFirst("#.*", "").replaceAll("[\\p{Cntrl}\\uFEFF&&[^\t]]", "");
      if (line.truncated() || !request.isBlank()) {
        List<String> words = List.of(request.strip().split("\\s+"));
        String id = words.get(0).matches("[0-9]+") ? words.get(0) : "";
        connection.expect("=" + id + " ");
        connection.send(answer(id, words, line.truncated()) + "\n");
      }
    }
  }

  private String answer(String id, List<String> words, boolean truncated) {
    if (truncated) {
      return "?" + id + " " + LineReader.COMMAND_TOO_LONG;
    }
    List<String> request = words.subList(id.isEmpty() ? 0 : 1, words.size());
    Handler handler = request.isEmpty() ? null : handlers.get(lower(request.get(0)));
    if (handler == null) {
      return "?" + id + " unknown command";
    }
    try {
      require(request.size() - 1 == handler.arity(), "syntax error: wrong number of arguments");
      return "=" + id + " " + handler.reply().apply(request.subList(1, request.size()));
    } catch (RuntimeException e) {
      String message = Objects.requireNonNullElse(e.getMessage(), e.toString());
      return "?" + id + " " + message.replaceAll("\\s+", " ");
    }
  }

  private void query(String name, int arity, Function<List<String>, String> reply) {
    handlers.put(name, new Handler(arity, reply));
  }

  private void action(String name, int arity, Consumer<List<String>> action) {
    query(
        name,
        arity,
        args -> {
          action.accept(args);
          return "";
        });
  }

  private static Side side(String word) {
    return switch (lower(word)) {
      case "b", "black" -> Side.BLACK;
      case "w", "white" -> Side.WHITE;
      default -> throw syntaxError(word, "a colour");
    };
  }

  private static Move move(String word) {
    try {
      return Move.parse(word);
    } catch (NotationException e) {
      throw syntaxError(word, "a square");
    }
  }

  private static int count(String word) {
    if (!word.matches("[0-9]{1,9}")) {
      throw syntaxError(word, "a whole number");
    }
    return Integer.parseInt(word);
  }

  private static BigDecimal decimal(String word) {
    if (!word.matches("[-+]?[0-9]{1,10}(\\.[0-9]{0,20})?")) {
      throw syntaxError(word, "a number");
    }
    return new BigDecimal(word);
  }

  private static Duration time(String word) {
    BigDecimal seconds = decimal(word);
    if (seconds.signum() < 0) {
      throw syntaxError(word, "a number of seconds");
    }
    return Duration.ofMillis(seconds.movePointRight(3).longValue());
  }

  private static String vertex(Move move) {
    return move.isPass() ? "pass" : move.toString().toUpperCase(Locale.ROOT);
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static void require(boolean condition, String error) {
    if (!condition) {
      throw new IllegalArgumentException(error);
    }
  }

  private static IllegalArgumentException syntaxError(String word, String expected) {
    return new IllegalArgumentException(
        "syntax error: " + ExternalEngineException.quote(word) + " is not " + expected);
  }

  private static String version() {
    String resource = "/io/github/othello4j/cli/version.txt";
    try (InputStream in = GtpServer.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
