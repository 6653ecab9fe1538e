package io.github.othello4j.cli.files;

import java.util.List;

/** Commands that read and write game files. */
public final class FileCommands {
  private FileCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(ConvertCommand.class);
  }
}
