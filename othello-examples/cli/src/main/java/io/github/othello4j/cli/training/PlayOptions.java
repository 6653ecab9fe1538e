package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How {@code selfplay} and {@code learn} play their games. */
final class PlayOptions {
  @Option(names = "--depth", paramLabel = "PLIES", description = "For each move. Default: 2.")
  private @Nullable Integer depth;

  @Option(
      names = "--exact",
      paramLabel = "EMPTIES",
      description = "Solve exactly from this many empty squares. Default: 10.")
  int exact = 10;

  @Option(names = "--seed", paramLabel = "N", description = "For every random choice. Default: 0.")
  long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Games at once; it does not change the result. Default: all cores.")
  int threads = BaseCommand.allCores();

  boolean hasDepth() {
    return depth != null;
  }

  int depth() {
    return depth == null ? 2 : depth;
  }
}
