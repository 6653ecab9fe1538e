package io.github.othello4j.cli.analysis;

import java.util.List;

/** Commands that examine positions. */
public final class AnalysisCommands {
  private AnalysisCommands() {}

  /** {@return the command classes, in the order that help lists them} */
  public static List<Class<?>> all() {
    return List.of(
        AnalyzeCommand.class, SolveCommand.class, PerftCommand.class, EvaluatorsCommand.class);
  }
}
