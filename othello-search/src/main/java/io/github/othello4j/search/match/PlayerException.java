package io.github.othello4j.search.match;

import org.jspecify.annotations.Nullable;

/** A player threw or chose an illegal move. The message names the player and the fault. */
public final class PlayerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether the fault only loses the game. */
  private boolean forfeit;

  /**
   * Creates an exception.
   *
   * @param player the player's name
   * @param fault what it did, as the rest of a sentence that begins with the name
   * @param cause what was thrown, if anything
   */
  public PlayerException(String player, String fault, @Nullable Throwable cause) {
    super("the player '" + player + "' " + fault, cause);
  }

  static PlayerException forfeit(String player, String fault, @Nullable Throwable cause) {
    // A fault may quote the player's exception, and is reported as one line.
    String line = fault.replaceAll("\\s*\\R\\s*", " ");
    PlayerException exception = new PlayerException(player, line, cause);
    exception.forfeit = true;
    return exception;
  }

  boolean isForfeit() {
    return forfeit;
  }
}
