package io.github.othello4j.cli.output;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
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
   * @param board the one that the games will be played on
   * @throws IOException if it cannot be written
   * @throws IllegalArgumentException if its format cannot take such games
   */
  public static GameLog open(Path file, GameFormat fallback, BoardShape board) throws IOException {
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
    if (!holds(format, board)) {
      throw new IllegalArgumentException(
          "games on %s cannot be saved as %s in %s: use a .csv or .txt file"
              .formatted(board, format, file));
    }
    Files.write(file, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return new GameLog(file, format);
  }

  /**
   * {@return the format for games with their players: GGF, or CSV on a board that GGF cannot hold}
   *
   * @param board with its goal
   */
  public static GameFormat usualFormat(BoardShape board) {
    return holds(GameFormat.GGF, board) ? GameFormat.GGF : GameFormat.CSV;
  }

  private static boolean holds(GameFormat format, BoardShape board) {
    try {
      var unused = format.format(GameRecord.of(Game.from(Position.of(0, 0, Side.BLACK, board))));
      return true;
    } catch (IllegalArgumentException refused) {
      return board.equals(BoardShape.STANDARD);
    }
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
