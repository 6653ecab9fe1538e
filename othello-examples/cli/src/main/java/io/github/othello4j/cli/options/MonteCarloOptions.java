package io.github.othello4j.cli.options;

import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.MctsOptions;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for the settings of Monte Carlo tree search. */
public final class MonteCarloOptions {
  @Option(
      names = "--exploration",
      paramLabel = "C",
      description = "MCTS: the exploration constant (default: 1, or 0.7 with rollouts).")
  private @Nullable Double exploration;

  @Option(
      names = "--noise",
      paramLabel = "SHARE",
      description = "MCTS: the share of Dirichlet noise in the root's priors (default: 0).")
  private @Nullable Double noise;

  @Option(names = "--noise-alpha", paramLabel = "A", description = "Its alpha (default: 1).")
  private @Nullable Double noiseAlpha;

  @Option(
      names = "--temperature",
      paramLabel = "T",
      description = "MCTS: draw the move to play by its visits^(1/T) (default: 0).")
  private @Nullable Double temperature;

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "MCTS: leaves for each call of the evaluator (default: 1).")
  private @Nullable Integer batch;

  /** Creates the options with every default. */
  public MonteCarloOptions() {}

  /**
   * Creates the options from another source than the command line. Null leaves one out.
   *
   * @param exploration as {@code --exploration}
   * @param noise as {@code --noise}
   * @param noiseAlpha as {@code --noise-alpha}
   * @param temperature as {@code --temperature}
   * @param batch as {@code --batch}
   */
  public MonteCarloOptions(
      @Nullable Double exploration,
      @Nullable Double noise,
      @Nullable Double noiseAlpha,
      @Nullable Double temperature,
      @Nullable Integer batch) {
    this.exploration = exploration;
    this.noise = noise;
    this.noiseAlpha = noiseAlpha;
    this.temperature = temperature;
    this.batch = batch;
  }

  /** {@return whether any of them was given} */
  public boolean isGiven() {
    return Stream.of(exploration, noise, noiseAlpha, temperature, batch).anyMatch(Objects::nonNull);
  }

  /**
   * {@return the library's options}
   *
   * @throws IllegalArgumentException if one is out of range, or there is an alpha but no noise
   */
  public MctsOptions options() {
    MctsOptions options = MctsOptions.defaults();
    if (exploration != null) {
      options = options.withExploration(exploration);
    }
    if (noise != null) {
      options = options.withRootNoise(Objects.requireNonNullElse(noiseAlpha, 1.0), noise);
    } else if (noiseAlpha != null) {
      throw new IllegalArgumentException("noise-alpha needs a share of noise, such as 0.25");
    }
    if (temperature != null) {
      options = options.withTemperature(temperature);
    }
    return batch == null ? options : options.withBatchSize(batch);
  }

  /**
   * {@return an algorithm with these options}
   *
   * @param algorithm one with its defaults
   * @throws IllegalArgumentException if one is wrong, or does not apply to the algorithm
   */
  public Algorithm applyTo(Algorithm algorithm) {
    if (algorithm.equals(Algorithm.mcts())) {
      return Algorithm.mcts(options());
    }
    if (algorithm.equals(Algorithm.mctsRollouts())) {
      return Algorithm.mctsRollouts(options());
    }
    if (isGiven()) {
      throw new IllegalArgumentException(
          "exploration, noise, temperature and batch are for the algorithm mcts, not " + algorithm);
    }
    return algorithm;
  }
}
