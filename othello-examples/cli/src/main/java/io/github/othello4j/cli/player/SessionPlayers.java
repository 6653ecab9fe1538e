package io.github.othello4j.cli.player;

import io.github.othello4j.cli.command.Ponderer;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;

/** Makes the players that ask for {@code session=on} or {@code ponder=on}. */
@FunctionalInterface
public interface SessionPlayers {
  /** Their sessions are opened and closed by the match that they play in. */
  SessionPlayers OF_A_MATCH =
      (engine, limits, ponders) ->
          ponders
              ? Players.pondering(engine, limits, new Ponderer())
              : Players.inSession(engine, limits);

  /**
   * {@return a player that keeps a session from move to move}
   *
   * @param engine what searches
   * @param limits for each move
   * @param ponders whether it also thinks on the opponent's time
   */
  Player create(Engine engine, Limits limits, boolean ponders);
}
