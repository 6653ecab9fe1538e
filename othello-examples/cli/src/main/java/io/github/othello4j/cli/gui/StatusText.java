package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameHistory;
import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.core.Side;

/** The sentence that tells the player where the game stands. */
final class StatusText {
  private StatusText() {}

  static String of(GameSession session) {
    GameHistory history = session.history();
    if (history.position().isOver()) {
      return GameMessages.result(history.position(), session::isYou);
    }
    Side mover = history.position().sideToMove();
    String pass = history.followsPass() ? mover.opponent() + " passed. " : "";
    if (session.isThinking()) {
      return pass + mover + " is thinking…";
    }
    if (session.isOpponentsTurn()) {
      return pass + "Paused, with " + mover + " to move";
    }
    return pass + (session.isYou(mover) ? "Your move" : mover + " to move");
  }
}
