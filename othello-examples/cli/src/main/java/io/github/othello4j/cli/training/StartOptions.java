package io.github.othello4j.cli.training;

import io.github.othello4j.eval.network.PatternNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
      names = "--patterns",
      paramLabel = "SQUARES",
      split = ",",
      description = "A shape of your own: where it reads discs, such as a1b1c1d1,a1b2c3d4.")
  private @Nullable List<String> patterns;

  @Option(
      names = "--move-patterns",
      paramLabel = "SQUARES",
      split = ",",
      description = "With --patterns: where it reads legal moves. Default: nowhere.")
  private @Nullable List<String> movePatterns;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "With --patterns: 32 (the default), 64, 96 or 128 hidden units.")
  private @Nullable Integer width;

  boolean isGiven() {
    return from != null || patterns != null;
  }

  PatternNetwork network(long seed) throws IOException {
    if (patterns != null) {
      if (from != null) {
        throw new IllegalArgumentException("--from brings its own shape, so leave out --patterns");
      }
      return PatternNetwork.random(
          seed,
          width == null ? 32 : width,
          patterns,
          movePatterns == null ? List.of() : movePatterns);
    }
    if (movePatterns != null || width != null) {
      throw new IllegalArgumentException("--width and --move-patterns need --patterns");
    }
    if (from == null) {
      return PatternNetwork.random(seed);
    }
    return from.equals("neural") ? PatternNetwork.bundled() : PatternNetwork.load(Path.of(from));
  }
}
