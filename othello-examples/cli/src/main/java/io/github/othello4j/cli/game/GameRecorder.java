package io.github.othello4j.cli.game;

import io.github.othello4j.cli.output.GameLog;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.format.GameFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Keeps a person's finished games, each once, for training. For one thread at a time. */
public final class GameRecorder {
  private final GameLog log;
  private final Set<Game> added = new HashSet<>();

  private GameRecorder(GameLog log) {
    this.log = log;
  }

  /**
   * {@return a recorder into a {@link GameLog}, by default of transcripts}
   *
   * @param file created if need be
   * @param board the one that the games will be played on
   * @throws IOException if it cannot be written
   * @throws IllegalArgumentException if its format cannot take games
   */
  public static GameRecorder open(Path file, BoardShape board) throws IOException {
    return new GameRecorder(GameLog.open(file, GameFormat.TRANSCRIPT, board));
  }

  /**
   * {@return what was done, for the player} A game undone and ended the same way counts once.
   *
   * @param game a finished game
   * @param players who played it
   * @throws IOException if the file cannot be written
   */
  public String add(Game game, GamePlayers players) throws IOException {
    if (added.contains(game)) {
      return "This game is already in " + log.file();
    }
    log.add(GameFiles.recordOf(game, players, null));
    added.add(game);
    return "Added the game to " + log.file();
  }
}
