package io.github.othello4j.cli.match;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import io.github.othello4j.search.match.MatchGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;

/** The file to which a match adds its games as they finish. */
record GameLog(Path file, GameFormat format) {
  /** Finds out now, and not after the first game, whether the file can take games. */
  static GameLog open(Path file) throws IOException {
    GameFormat format = GameFormat.forFileName(file).orElse(GameFormat.GGF);
    boolean keepsMoves = format.omits(GameRecord.of(Game.parse("f5"))).isEmpty();
    if (!format.isWritable() || !keepsMoves) {
      throw new IllegalArgumentException(
          "games cannot be saved as " + format + ": end the name with .ggf, .pgn, .csv or .txt");
    }
    Files.write(file, new byte[0], CREATE, APPEND);
    if (Files.size(file) > 0) {
      try (GameReader reader = GameReader.open(file)) {
        if (!reader.format().equals(format)) {
          throw new IllegalArgumentException(
              file + " holds " + reader.format() + ", so cannot take " + format);
        }
      }
    }
    return new GameLog(file, format);
  }

  void add(MatchGame game) {
    GameRecord record =
        GameRecord.of(game.game())
            .withPlayers(game.name(Side.BLACK), game.name(Side.WHITE))
            .withEvent("Game " + game.number())
            .withDate(LocalDate.now(ZoneId.systemDefault()).toString());
    Side notToMove = game.game().position().sideToMove().opponent();
    try {
      GameWriter.append(file, format, game.lostOnTime() ? record.withWinner(notToMove) : record);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
