package io.github.othello4j.cli.input;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameRecord;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The mixin for an optional last argument: a transcript or a board, in one word or several. */
public final class PositionArgument {
  @Parameters(
      paramLabel = "POSITION",
      description =
          "Moves such as f5d6c3, or a board: 64 cells of X, O and -, then the side to move."
              + " By default, the start.")
  private List<String> words = new ArrayList<>();

  @Mixin private BoardOptions board = new BoardOptions();

  private final String fileOption;
  private @Nullable Game game;

  /**
   * Creates the argument, which stands for the start until it is given.
   *
   * @param fileOption what to suggest when it names a file
   */
  public PositionArgument(String fileOption) {
    this.fileOption = fileOption;
  }

  /**
   * {@return the game that the argument describes; a board is a game with no moves}
   *
   * @param input how to read it
   * @throws IllegalArgumentException if the text is bad or a move illegal
   */
  public Game game(InputOptions input) {
    if (game == null) {
      game = parse(String.join(" ", words), input);
    }
    return game;
  }

  /** {@return the options that say where its moves begin} */
  public BoardOptions board() {
    return board;
  }

  /**
   * {@return whether it describes anything but the start}
   *
   * @param input how to read it
   */
  public boolean isGiven(InputOptions input) {
    return !game(input).equals(Game.from(board.start()));
  }

  private Game parse(String text, InputOptions input) {
    if (!GameArgument.namesFile(text)) {
      return input.parseArgument(text, board).game();
    }
    try {
      return board.applyTo(GameRecord.of(Game.parse(text))).game();
    } catch (IllegalArgumentException e) {
      String problem =
          new File(text).isFile() ? " is a file" : " is no position, and looks like a file";
      throw new IllegalArgumentException(text + problem + ": put " + fileOption + " before it", e);
    }
  }
}
