package io.github.othello4j.cli.review;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The mixin that names one game: its moves, or a file and a place in it. */
final class GameArgument {
  @Parameters(
      paramLabel = "GAME",
      arity = "1..*",
      description = "Moves such as f5d6c3, or a game file in any format that 'convert' reads.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of the file, counting from 1 (default: 1).")
  private int number = 1;

  GameRecord record() throws IOException {
    if (number < 1) {
      throw new IllegalArgumentException("--game counts from 1, so it cannot be " + number);
    }
    String text = String.join(" ", words);
    if (namesFile(text)) {
      return read(Path.of(text));
    }
    if (number != 1) {
      throw new IllegalArgumentException("--game needs a file, and there is none named " + text);
    }
    return GameRecord.of(Game.parse(text));
  }

  /** No transcript has a slash or an extension, so a mistyped path is reported as missing. */
  private static boolean namesFile(String text) {
    return text.matches(".*([/\\\\].*|\\.[A-Za-z]{3,})") || new File(text).isFile();
  }

  private GameRecord read(Path file) throws IOException {
    try (GameReader reader = GameReader.open(file)) {
      int count = 0;
      for (GameRecord record : reader) {
        if (++count == number) {
          return record;
        }
      }
      throw new IllegalArgumentException(file + " has no game " + number + ": it holds " + count);
    }
  }
}
