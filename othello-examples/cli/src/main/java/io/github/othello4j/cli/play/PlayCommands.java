package io.github.othello4j.cli.play;

import io.github.othello4j.cli.gui.GuiCommand;
import java.util.List;

/** Commands with which a person plays. */
public final class PlayCommands {
  private PlayCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(PlayCommand.class, GuiCommand.class);
  }
}
