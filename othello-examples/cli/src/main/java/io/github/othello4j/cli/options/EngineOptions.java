package io.github.othello4j.cli.options;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin that describes an engine. An option left out keeps the library's default. */
public final class EngineOptions {
  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description =
          "A name from 'othello evaluators', or a weights file (default: the best for the board).")
  private @Nullable String evaluator;

  @Mixin private EvaluatorPath evaluatorPath = new EvaluatorPath();

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description =
          "minimax, alpha-beta, iterative-deepening (the default), mcts or mcts-rollouts.")
  private @Nullable String algorithm;

  @Mixin private MonteCarloOptions monteCarlo = new MonteCarloOptions();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "MCTS: for rollouts, noise and temperature (default: 0).")
  private @Nullable Long seed;

  @Mixin private CalibrationOption calibration = new CalibrationOption();

  @Mixin private ResourceOptions resources = new ResourceOptions();

  @Option(
      names = "--no-selective",
      description = "Switch selective pruning off, so that scores equal those of minimax.")
  private boolean exhaustive;

  /** Creates the options with every default. */
  public EngineOptions() {}

  /** {@return the seed, if it was given} */
  public Optional<Long> seed() {
    return Optional.ofNullable(seed);
  }

  /** {@return false if the user switched selective pruning off} */
  public boolean isSelective() {
    return !exhaustive;
  }

  /**
   * {@return the engine that the options describe}
   *
   * @param byTimeOrNodes whether time or nodes will limit its searches
   * @param start a position on the board that it will search
   */
  public Engine engine(boolean byTimeOrNodes, Position start) {
    calibration.setStart(start);
    Algorithm named =
        algorithm == null ? Algorithm.iterativeDeepening() : Algorithms.named(algorithm);
    Engine.Builder builder =
        resources
            .builder()
            .selective(!exhaustive)
            .algorithm(monteCarlo.applyTo(named))
            .seed(seed().orElse(0L));
    if (evaluator == null) {
      return calibration.readyByDefault(builder.build());
    }
    calibration.apply(builder, evaluatorPath.load(evaluator), null, byTimeOrNodes);
    return builder.build();
  }
}
