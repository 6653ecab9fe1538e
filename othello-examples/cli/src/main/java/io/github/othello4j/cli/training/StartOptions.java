package io.github.othello4j.cli.training;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.network.PatternNetwork;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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
          "A width, patterns or both, such as 64 or 32,a1b1c1d1,access:a1b1. Default: the shape of --from, or one that suits the board.")
  private @Nullable String shape;

  @Mixin BoardOptions board = new BoardOptions();

  boolean isGiven() {
    return from != null || shape != null;
  }

  PatternNetwork network(long seed) throws IOException {
    return shape == null ? unshaped(seed) : unshaped(seed).withShape(shape, seed);
  }

  private PatternNetwork unshaped(long seed) throws IOException {
    BoardShape wanted = board.shape();
    if (from == null) {
      return PatternNetwork.random(seed, wanted);
    }
    PatternNetwork network =
        from.equals("neural")
            ? PatternNetwork.bundled(wanted).orElseGet(PatternNetwork::bundled)
            : PatternNetwork.load(Path.of(from));
    if (board.isGiven() && !network.board().equals(wanted)) {
      throw new IllegalArgumentException(
          from + " is for the board " + network.board() + ", not " + wanted);
    }
    return network;
  }
}
