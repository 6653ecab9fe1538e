package io.github.othello4j.cli.game;

import io.github.othello4j.cli.input.GameInput;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.output.GameLog;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens and saves games for the terminal and the window. Bad content is an {@link
 * IllegalArgumentException}.
 */
public final class GameFiles {
  /**
   * One game of a file.
   *
   * @param file where it came from
   * @param record the game
   * @param number its place in the file, from 1
   * @param games all that the file holds
   */
  public record Loaded(Path file, GameRecord record, int number, List<GameSummary> games) {
    /** {@return the file's name, and which game this is if there are several} */
    public String describe() {
      String which = number == games.size() ? "the last" : "number " + number;
      String among = games.size() == 1 ? "" : which + " of " + games.size() + " games in ";
      return among + file.getFileName();
    }
  }

  private GameFiles() {}

  /**
   * {@return one game of a file, and a list of all}
   *
   * @param file in any format
   * @param number which, from 1; null for the last, which in a log is the latest
   * @param input how to read it
   * @param warnings told of what is skipped or assumed
   * @throws IOException if it cannot be read
   */
  public static Loaded open(
      Path file, @Nullable Integer number, InputOptions input, Consumer<String> warnings)
      throws IOException {
    GameRecord chosen = null;
    List<GameSummary> games = new ArrayList<>();
    try (GameInput reader = input.open(file, warnings)) {
      for (GameRecord record : reader) {
        games.add(GameSummary.of(games.size() + 1, record));
        chosen = number == null || number == games.size() ? record : chosen;
      }
    }
    if (chosen == null) {
      throw new IllegalArgumentException(
          file
              + (games.isEmpty()
                  ? " holds no game"
                  : " has no game " + number + ": it holds " + games.size()));
    }
    return new Loaded(file, chosen, number == null ? games.size() : number, games);
  }

  /**
   * {@return the one game or board in a text}
   *
   * @param text in any format
   * @param input how to read it
   * @param warnings told of what is skipped or assumed
   */
  public static GameRecord parse(String text, InputOptions input, Consumer<String> warnings) {
    return input.parse(text, warnings);
  }

  /**
   * {@return a game with its players' names} If it is unchanged since it was opened, that record is
   * returned.
   *
   * @param game what to save
   * @param players who is playing
   * @param opened the record last opened, if any
   */
  public static GameRecord recordOf(Game game, GamePlayers players, @Nullable GameRecord opened) {
    boolean named = opened != null && opened.player(Side.BLACK).isPresent();
    if (opened != null && named && opened.game().passIfForced().equals(game)) {
      return opened;
    }
    return GameRecord.of(game).withPlayers(players.name(Side.BLACK), players.name(Side.WHITE));
  }

  /**
   * Replaces a file atomically, in the format that its extension suggests or else the usual one.
   *
   * @param file the target
   * @param record the game
   * @throws IOException if it cannot be written
   */
  public static void save(Path file, GameRecord record) throws IOException {
    OutputFiles.checkWritable(file);
    GameFormat usual = GameLog.usualFormat(record.game().start().shape());
    GameWriter.write(file, GameFormat.forFileName(file).orElse(usual), List.of(record));
  }

  /**
   * {@return a file name to suggest, whose format holds a game}
   *
   * @param game any game
   */
  public static String suggestedName(Game game) {
    return "game." + GameLog.usualFormat(game.start().shape());
  }
}
