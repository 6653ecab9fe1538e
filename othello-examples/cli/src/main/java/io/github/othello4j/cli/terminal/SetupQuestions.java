package io.github.othello4j.cli.terminal;

import io.github.othello4j.cli.game.GameOptions;
import java.io.IOException;

/** The questions before a game, for what the options leave open. */
final class SetupQuestions {
  private static final String SIDE = "Play X (Black), O (White) or random?";
  private static final String OPPONENT =
      "Against a level from 1 to 30, or a player such as corner-best or human?";

  private SetupQuestions() {}

  /** Asks for the colour and the opponent, unless known. False means that the input ended. */
  static boolean ask(GameOptions options, Prompter prompter) throws IOException {
    String level = String.valueOf(GameOptions.DEFAULT_LEVEL);
    return (options.hasSide() || prompter.askUntilValid(SIDE, "X", options::setSide))
        && (options.hasOpponent() || prompter.askUntilValid(OPPONENT, level, options::setOpponent));
  }
}
