package io.github.othello4j.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.output.ErrorMessages;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.NotationException;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The mixin for commands that read games or boards, with what a file may leave unsaid. */
public final class InputOptions {
  /** Prints warnings on standard error. */
  public static final Consumer<String> PRINT =
      warning -> System.err.println("othello: " + ErrorMessages.printable(warning));

  private static final Pattern FIRST_MOVE = Pattern.compile("\\s*(1\\.\\s*)?[a-hA-H][1-8]");

  @Option(
      names = "--to-move",
      paramLabel = "black|white",
      description = "Who is to move on boards that do not say.")
  private @Nullable Side side;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      converter = CharsetConverter.class,
      description = "The encoding of a file that is not UTF-8, such as Shift_JIS.")
  private @Nullable Charset charset;

  @Option(
      names = "--numbers",
      paramLabel = "tokens|squares",
      description = "Read lists of numbers as games: Othello-GPT's tokens 1-60, or squares 0-63.")
  private NumberLists.@Nullable Style numbers;

  /** Creates the options, with none given. */
  public InputOptions() {}

  /** {@return the side that the user named, or null} */
  public @Nullable Side side() {
    return side;
  }

  /** {@return whether the user gave any of these options} */
  public boolean isGiven() {
    return side != null || charset != null || numbers != null;
  }

  /**
   * {@return the records of a file, with warnings on standard error}
   *
   * @param file in any format
   * @throws IOException if it cannot be read
   */
  public GameInput open(Path file) throws IOException {
    return open(file, PRINT);
  }

  /**
   * {@return the records of a file}
   *
   * @param file in any format
   * @param warnings told of what is skipped or assumed
   * @throws IOException if it cannot be read
   */
  public GameInput open(Path file, Consumer<String> warnings) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file of games");
    }
    Decoder decoder = new Decoder(side, charset, numbers, warnings);
    return GameInput.open(Files.newInputStream(file), file.toString(), file, decoder);
  }

  /**
   * {@return one record of a file}
   *
   * @param file in any format
   * @param number which, counted from 1; null for the first, with a warning if there are more
   * @throws IOException if it cannot be read
   */
  public GameRecord record(Path file, @Nullable Long number) throws IOException {
    long wanted = number == null ? 1 : number;
    try (GameInput games = open(file)) {
      long count = 0;
      for (GameRecord record : games) {
        if (++count == wanted) {
          if (number == null) {
            games.reportRest();
          }
          return record;
        }
      }
      throw new IllegalArgumentException(file + " has no game " + wanted + ": it holds " + count);
    }
  }

  /**
   * {@return the records on standard input}
   *
   * @param warnings told of what is skipped or assumed
   * @throws IOException if it cannot be read
   */
  public GameInput openStandardInput(Consumer<String> warnings) throws IOException {
    Decoder decoder = new Decoder(side, charset, numbers, warnings);
    return GameInput.open(System.in, "standard input", null, decoder);
  }

  /**
   * {@return the one game or board in a text, read as a file would be}
   *
   * @param text such as the clipboard holds
   * @param warnings told of what is skipped or assumed
   * @throws IllegalArgumentException if it is damaged, or holds no game or several
   */
  public GameRecord parse(String text, Consumer<String> warnings) {
    InputStream bytes = new ByteArrayInputStream(text.getBytes(UTF_8));
    Decoder decoder = new Decoder(side, UTF_8, numbers, warnings);
    try (GameInput input = GameInput.open(bytes, "the text", null, decoder)) {
      GameRecord record =
          input.read().orElseThrow(() -> new IllegalArgumentException("the text holds no game"));
      if (input.read().isPresent()) {
        throw new IllegalArgumentException("the text holds several games, and one was expected");
      }
      return record;
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /**
   * {@return the game or board in an argument; the start if it is blank} Plain moves are one game,
   * however they are divided into lines.
   *
   * @param text the argument
   * @throws IllegalArgumentException if it is damaged, or holds no game or several
   */
  public GameRecord parseArgument(String text) {
    try {
      Game game = Game.parse(text);
      if (text.isBlank() || !game.equals(Game.initial())) {
        return GameRecord.of(game);
      }
    } catch (IllegalArgumentException notPlain) {
      if (notPlain instanceof IllegalMoveException && text.lines().count() == 1) {
        throw notPlain;
      }
    }
    return parse(text, PRINT);
  }

  /**
   * {@return the game or board in an argument, where plain moves begin at the options' start}
   *
   * @param text the argument
   * @param board the board and the goal
   * @throws IllegalArgumentException if it is damaged, is on another board, or is not one game
   */
  public GameRecord parseArgument(String text, BoardOptions board) {
    if (!board.isGiven()) {
      return parseArgument(text);
    }
    String fromStart = board.start() + ";" + text;
    try {
      return GameRecord.of(Game.parse(fromStart));
    } catch (NotationException notOnlyMoves) {
      return board.applyTo(parseArgument(FIRST_MOVE.matcher(text).lookingAt() ? fromStart : text));
    }
  }

  static final class CharsetConverter implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "'" + name + "' is not a charset such as Shift_JIS, GBK, EUC-KR or windows-1250");
      }
    }
  }
}
