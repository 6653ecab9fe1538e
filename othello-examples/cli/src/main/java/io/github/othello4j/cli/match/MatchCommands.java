package io.github.othello4j.cli.match;

import io.github.othello4j.cli.protocol.GtpCommand;
import io.github.othello4j.cli.protocol.NBoardCommand;
import java.util.List;

/** Commands that play matches and speak engine protocols. */
public final class MatchCommands {
  private MatchCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(MatchCommand.class, GtpCommand.class, NBoardCommand.class);
  }
}
