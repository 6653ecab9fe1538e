package io.github.othello4j.cli.game;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.play.Level;

/** What an {@link Opponent} needs to become a player. */
@FunctionalInterface
public interface OpponentSupplies {
  /**
   * {@return an evaluator for a level to play with}
   *
   * @param nameOrFile a provider's name or a weights file
   */
  Evaluator evaluator(String nameOrFile);

  /** {@return the engine that chooses its evaluator by the board} */
  default Engine defaultEngine() {
    return Engine.create();
  }

  /**
   * {@return a level as a player}
   *
   * @param level how strongly to play
   * @param engine what searches
   */
  default Player player(Level level, Engine engine) {
    return level.player(engine);
  }

  /**
   * {@return a player that opens from the user's book, if there is one}
   *
   * @param player any but a level
   */
  default Player withBook(Player player) {
    return player;
  }
}
