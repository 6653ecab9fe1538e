package io.github.othello4j.cli.training;

import picocli.CommandLine.Option;

/** How {@code selfplay} and {@code learn} play their games. */
final class PlayOptions {
  @Option(names = "--depth", paramLabel = "PLIES", description = "For each move. Default: 2.")
  int depth = 2;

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
  int threads = Math.min(256, Runtime.getRuntime().availableProcessors());
}
