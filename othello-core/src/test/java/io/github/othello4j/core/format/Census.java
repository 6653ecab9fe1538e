package io.github.othello4j.core.format;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Counts what files hold. A program of its own, so that a test can give it a small heap. */
final class Census {
  private Census() {}

  /** Prints, for each file: its name, records, finished games, discs placed and Black's discs. */
  public static void main(String[] files) throws IOException {
    for (String file : files) {
      long records = 0;
      long finished = 0;
      long moves = 0;
      long blackDiscs = 0;
      try (GameReader reader =
          file.equals("-") ? GameReader.open(System.in, file) : GameReader.open(Path.of(file))) {
        for (GameRecord record : reader) {
          Game game = record.game();
          records++;
          finished += game.position().isOver() ? 1 : 0;
          moves += game.moves().stream().filter(move -> !move.isPass()).count();
          blackDiscs += game.position().count(Side.BLACK);
        }
      }
      System.out.println(
          file + "\t" + records + "\t" + finished + "\t" + moves + "\t" + blackDiscs);
    }
  }

  static Process start(String heap, Path folder, List<String> files) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Xmx" + heap,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Census.class.getName()));
    command.addAll(files);
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }
}
