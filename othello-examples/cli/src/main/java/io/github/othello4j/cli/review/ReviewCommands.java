package io.github.othello4j.cli.review;

import java.util.List;

/** Commands that judge games and evaluators. */
public final class ReviewCommands {
  private ReviewCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(ReviewCommand.class, CheckCommand.class);
  }
}
