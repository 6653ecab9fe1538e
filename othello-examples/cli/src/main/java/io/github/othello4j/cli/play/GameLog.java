package io.github.othello4j.cli.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** A file to which finished games are added, for training. For one thread at a time. */
public final class GameLog {
  private static final GameRecord SAMPLE = GameRecord.of(Game.initial().play(Move.parse("f5")));

  private final Path file;
  private final GameFormat format;
  private final Set<Game> added = new HashSet<>();

  private GameLog(Path file, GameFormat format) {
    this.file = file;
    this.format = format;
  }

  /**
   * {@return a log, checked now rather than after a whole game} It keeps the format that the file
   * has; a new file takes that of its extension, or else holds transcripts.
   *
   * @param file created if need be
   * @throws IOException if it cannot be written
   * @throws IllegalArgumentException if its format cannot take games
   */
  public static GameLog open(Path file) throws IOException {
    GameFormat format = GameFormat.forFileName(file).orElse(GameFormat.TRANSCRIPT);
    if (Files.exists(file) && Files.size(file) > 0) {
      try (GameReader reader = GameReader.open(file)) {
        format = reader.format();
        reader.read();
      }
    }
    if (!format.isWritable() || !format.omits(SAMPLE).isEmpty()) {
      throw new IllegalArgumentException(
          "games cannot be added to " + file + " as " + format + ": use a .txt or .ggf file");
    }
    Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return new GameLog(file, format);
  }

  /**
   * {@return what was done, for the player} A game undone and ended the same way counts once.
   *
   * @param game a finished game
   * @param seats who played it
   * @throws IOException if the file cannot be written
   */
  public String add(Game game, Seats seats) throws IOException {
    if (added.contains(game)) {
      return "This game is already in " + file;
    }
    GameWriter.append(file, format, GameFiles.recordOf(game, seats, null));
    added.add(game);
    return "Added the game to " + file;
  }
}
