package io.github.othello4j.cli.training;

import io.github.othello4j.eval.network.PatternNetwork;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The network that {@code train} and {@code learn} start from. */
final class StartOptions {
  @Option(
      names = "--from",
      paramLabel = "NETWORK",
      description = "A weights file, or neural, to go on from. Default: random weights.")
  private @Nullable String from;

  boolean isGiven() {
    return from != null;
  }

  PatternNetwork network(long seed) throws IOException {
    if (from == null) {
      return PatternNetwork.random(seed);
    }
    return from.equals("neural") ? PatternNetwork.bundled() : PatternNetwork.load(Path.of(from));
  }
}
