package io.github.othello4j.cli.input;

import io.github.othello4j.core.format.GameRecord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The mixin that names one game: its moves, or a file and a place in it. */
public final class GameArgument {
  @Parameters(
      paramLabel = "GAME",
      arity = "1..*",
      description = "Moves such as f5d6c3, or a game file in any format that 'convert' reads.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Which game of the file, counting from 1 (default: 1).")
  private @Nullable Long chosen;

  @Mixin private InputOptions input = new InputOptions();

  /** Creates the argument, with no words. */
  public GameArgument() {}

  /**
   * {@return the game} If it is the first of several only by default, standard error says so.
   *
   * @throws IOException if the file cannot be read
   */
  public GameRecord record() throws IOException {
    long number = chosen == null ? 1 : chosen;
    if (number < 1) {
      throw new IllegalArgumentException("--game counts from 1, so it cannot be " + number);
    }
    String text = String.join(" ", words);
    if (namesFile(text)) {
      return input.record(Path.of(text), chosen);
    }
    if (number != 1) {
      throw new IllegalArgumentException("--game needs a file, and there is none named " + text);
    }
    return input.parseArgument(text);
  }

  /** No transcript has a slash or an extension, so a mistyped path is reported as missing. */
  static boolean namesFile(String text) {
    boolean path =
        text.matches("\\S*[/\\\\]\\S*|.*\\.[A-Za-z][A-Za-z0-9]{1,6}") && !text.contains("://");
    return (path && !text.matches("(?i).*[0-9]\\.(?:[a-h][1-8]|pa|ps|pp|pass)+"))
        || new File(text).isFile();
  }
}
