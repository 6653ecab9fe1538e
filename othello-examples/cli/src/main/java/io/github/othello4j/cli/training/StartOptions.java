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

  @Option(
      names = "--shape",
      paramLabel = "SHAPE",
      description =
          "A width, patterns or both, such as 64 or 32,a1b1c1d1,access:a1b1. Default: the shape of --from, or of neural.")
  private @Nullable String shape;

  boolean isGiven() {
    return from != null || shape != null;
  }

  PatternNetwork network(long seed) throws IOException {
    return shape == null ? unshaped(seed) : unshaped(seed).withShape(shape, seed);
  }

  private PatternNetwork unshaped(long seed) throws IOException {
    if (from == null) {
      return PatternNetwork.random(seed);
    }
    return from.equals("neural") ? PatternNetwork.bundled() : PatternNetwork.load(Path.of(from));
  }
}
