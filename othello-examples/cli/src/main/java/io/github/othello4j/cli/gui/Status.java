package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.play.Timeline;
import io.github.othello4j.cli.play.Words;
import io.github.othello4j.core.Side;

/** The sentence that tells the player where the game stands. */
final class Status {
  private Status() {}

  static String of(Session session) {
    Timeline timeline = session.timeline();
    if (timeline.position().isOver()) {
      return Words.result(timeline.position(), session.seats());
    }
    Side mover = timeline.position().sideToMove();
    String pass = timeline.followsPass() ? mover.opponent() + " passed. " : "";
    if (session.isThinking()) {
      return pass + mover + " is thinking…";
    }
    if (session.isOpponentsTurn()) {
      return pass + "Paused, with " + mover + " to move";
    }
    return pass + (session.seats().opponent().isPresent() ? "Your move" : mover + " to move");
  }
}
