package io.github.othello4j.cli.player;

import io.github.othello4j.cli.protocol.ExternalEngine;
import io.github.othello4j.search.match.Player;

/**
 * What a {@link PlayerSpec} makes. Closing it ends the processes of an external engine.
 *
 * @param player to be used until then
 */
public record OpenPlayer(Player player) implements AutoCloseable {
  @Override
  public void close() {
    if (player instanceof ExternalEngine outside) {
      outside.close();
    }
  }
}
