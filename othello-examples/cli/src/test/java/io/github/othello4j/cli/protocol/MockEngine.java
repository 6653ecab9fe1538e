package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * An engine that speaks enough of both protocols, plays its first legal move, and from its third
 * game on may misbehave. The arguments are the fault, and a file to note its commands in.
 */
final class MockEngine {
  private final String fault;
  private Game game = Game.initial();
  private int games;

  private MockEngine(String fault) {
    this.fault = fault;
  }

  /** The start of a command that runs a class of these tests, quoted as a player's text needs. */
  static String command(Class<?> main) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return "\"%s\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp \"%s\" %s"
        .formatted(java, System.getProperty("java.class.path"), main.getName());
  }

  public static void main(String[] args) throws Exception {
    MockEngine engine = new MockEngine(args[0]);
    Path log = Path.of(args[1]);
    note(log, "pid " + ProcessHandle.current().pid());
    if (args[0].equals("parent")) {
      note(log, "pid " + startIdleChild(log).pid());
    }
    if (args[0].equals("mute")) {
      Thread.sleep(120_000);
      return;
    }
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      note(log, line);
      if (engine.games > 2 && line.matches("go|genmove.*")) {
        note(log, "fault due");
      }
      engine.execute(line);
    }
  }

  private static Process startIdleChild(Path log) throws IOException {
    String java = ProcessHandle.current().info().command().orElseThrow();
    String classPath = System.getProperty("java.class.path");
    return new ProcessBuilder(
            java, "-cp", classPath, MockEngine.class.getName(), "mute", log.toString())
        .start();
  }

  private static void note(Path log, String line) throws IOException {
    Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private void execute(String line) throws InterruptedException {
    String[] words = line.split(" ", 3);
    switch (words[0]) {
      case "nboard" -> System.out.println("A banner, to be ignored");
      case "set" -> game = words[1].equals("game") ? GameRecord.parse(words[2]).game() : game;
      case "move" -> game = game.play(Move.parse(words[1]));
      case "ping" -> {
        games = Integer.parseInt(words[1]) - 1;
        System.out.println("pong " + words[1]);
      }
      case "go" -> System.out.println("status Thinking\n=== " + choose() + " 0.00 0.0");
      default -> System.out.print(gtp(words) + "\r\n\r\n");
    }
    System.out.flush();
  }

  private String gtp(String[] words) throws InterruptedException {
    switch (words[0]) {
      case "boardsize" -> games = -1;
      case "clear_board" -> {
        games++;
        game = Game.initial();
      }
      case "play" -> {
        if (games > 2 && fault.equals("refuse")) {
          return "? illegal move";
        }
        game = game.play(Move.parse(words[2])).passIfForced();
      }
      case "genmove" -> {
        String move = choose();
        game = game.play(game.position().legalMoves().get(0)).passIfForced();
        return "= " + move;
      }
      default -> {
        return "? unknown command";
      }
    }
    return "=";
  }

  private String choose() throws InterruptedException {
    switch (games > 2 ? fault : "none") {
      case "hang" -> Thread.sleep(120_000);
      case "babble" -> {
        while (!System.out.checkError()) {
          System.out.println("x".repeat(5000));
          Thread.sleep(1);
        }
      }
      case "die", "parent" -> {
        System.err.println("out of cheese");
        System.exit(3);
      }
      case "cheat" -> {
        return "d4";
      }
      case "nonsense" -> {
        return "z9";
      }
      default -> {}
    }
    return game.position().legalMoves().get(0).toString();
  }
}
