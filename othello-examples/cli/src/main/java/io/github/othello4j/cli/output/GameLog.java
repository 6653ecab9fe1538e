package io.github.othello4j.cli.output;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file to which games are added as they finish. */
public final class GameLog {
  private static final GameRecord SAMPLE = GameRecord.of(Game.parse("f5"));

  private final Path file;
  private final GameFormat format;

  private GameLog(Path file, GameFormat format) {
    this.file = file;
    this.format = format;
  }

  /**
   * {@return a log, checked now rather than after a whole game} It keeps the format that the file
   * has; a new file takes that of its extension.
   *
   * @param file created if need be
   * @param fallback the format of a new file whose extension names none
   * @throws IOException if it cannot be written
   * @throws IllegalArgumentException if its format cannot take games
   */
  public static GameLog open(Path file, GameFormat fallback) throws IOException {
    GameFormat format = GameFormat.forFileName(file).orElse(fallback);
    if (Files.exists(file) && Files.size(file) > 0) {
      try (GameReader reader = GameReader.open(file)) {
        format = reader.format();
        reader.read();
      }
    }
    if (!format.isWritable() || !format.omits(SAMPLE).isEmpty()) {
      throw new IllegalArgumentException(
          "games cannot be saved as %s in %s: use a .ggf, .pgn, .csv or .txt file"
              .formatted(format, file));
    }
    Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return new GameLog(file, format);
  }

  /** {@return where the games go} */
  public Path file() {
    return file;
  }

  /** {@return the format in which they are added} */
  public GameFormat format() {
    return format;
  }

  /**
   * Adds a game.
   *
   * @param record the game and what is known of it
   * @throws IOException if the file cannot be written
   */
  public void add(GameRecord record) throws IOException {
    GameWriter.append(file, format, record);
  }
}
