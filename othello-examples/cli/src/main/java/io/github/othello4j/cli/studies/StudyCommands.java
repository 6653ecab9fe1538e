package io.github.othello4j.cli.studies;

import java.util.List;

/** Commands that run the studies. */
public final class StudyCommands {
  private StudyCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(EvolveCommand.class, StudyCommand.class);
  }
}
