package io.github.othello4j.usage;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.io.IOException;
import java.nio.file.Path;

/** Reading and writing game files. */
final class GameFiles {
  private GameFiles() {}

  static void read(Path file) throws IOException {
    // @start region=read-games
    try (GameReader reader = GameReader.open(file)) {
      reader.skipBad(fault -> System.err.println(fault.getMessage()));
      for (GameRecord record : reader) {
        System.out.println(record.player(Side.BLACK).orElse("?") + " " + record.game());
      }
    }
    // @end
  }

  static Game write(Path file) throws IOException {
    // @start region=write-games
    GameRecord record = GameRecord.of(Game.parse("f5d6c3")).withPlayers("Ada", "Ben");
    GameWriter.append(file, GameFormat.PGN, record);

    String ggf = GameFormat.GGF.format(record);
    Game again = GameRecord.parse(ggf).game();
    // @end
    return again;
  }
}
