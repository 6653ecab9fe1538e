package io.github.othello4j.cli.match;

import io.github.othello4j.cli.protocol.OutsideEngine;
import io.github.othello4j.search.match.Player;

/**
 * What a {@link PlayerSpec} makes. Closing it ends the processes of an outside engine.
 *
 * @param player to be used until then
 */
public record OpenPlayer(Player player) implements AutoCloseable {
  @Override
  public void close() {
    if (player instanceof OutsideEngine outside) {
      outside.close();
    }
  }
}
