package io.github.othello4j.cli.input;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.core.format.GameRecord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The mixin that names one game: its moves, or a file and a place in it. */
public final class GameArgument {
  private static final Pattern MOVES = Pattern.compile("(?i)(?:[a-h][1-8][^a-z]{0,6}){4}");

  /** After a move number, a square or a pass is none. */
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(?!(?:[a-h][1-8]|pass|p[aps])+$)[a-z][a-z0-9]{1,6}$");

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

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private InputOptions input = new InputOptions();

  /** Creates the argument, with no words. */
  public GameArgument() {}

  /** {@return the number that {@code --game} gives, if it does} */
  public Optional<Long> number() {
    return Optional.ofNullable(chosen);
  }

  /** {@return the file that the argument names, unless it is moves} */
  public Optional<Path> file() {
    return Optional.of(String.join(" ", words)).filter(GameArgument::namesFile).map(Path::of);
  }

  /** {@return the options that give the game's board and goal} */
  public BoardOptions board() {
    return board;
  }

  /** {@return how the file is to be read} */
  public InputOptions input() {
    return input;
  }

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
      return board.applyTo(input.record(Path.of(text), chosen));
    }
    if (number != 1) {
      throw new IllegalArgumentException("--game needs a file, and there is none named " + text);
    }
    return input.parseArgument(text, board);
  }

  /** A text that looks like a path counts even if no file has it, to be reported as missing. */
  static boolean namesFile(String text) {
    boolean oneWord = text.matches("\\S+");
    boolean moves = MOVES.matcher(text).find();
    boolean extension = EXTENSION.matcher(text).find() && (oneWord || !moves);
    boolean folder = oneWord && !moves && (text.contains("/") || text.contains("\\"));
    boolean link = text.contains("://") || text.matches("[^?]*+\\?\\w++=.*");
    return ((extension || folder) && !link) || new File(text).isFile();
  }
}
