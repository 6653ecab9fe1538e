package io.github.othello4j.cli.training;

import java.util.List;

/** Commands that generate games and train networks. */
public final class TrainingCommands {
  private TrainingCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(SelfPlayCommand.class, TrainCommand.class, LearnCommand.class);
  }
}
