package io.github.othello4j.search;

import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.search.internal.mcts.MctsSettings;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Settings of Monte Carlo tree search, for {@link Algorithm#mcts(MctsOptions)}. Immutable. Noise
 * and temperature follow from {@link Engine.Builder#seed} and the position.
 *
 * <pre>{@code
 * MctsOptions options = MctsOptions.defaults().withRootNoise(1, 0.25).withBatchSize(16);
 * }</pre>
 */
public final class MctsOptions {
  private static final int MAX_BATCH_SIZE = 1024;
  private static final MctsOptions DEFAULTS = new MctsOptions(OptionalDouble.empty(), 1, 0, 0, 1);

  final MctsSettings settings;

  private MctsOptions(
      OptionalDouble exploration, double alpha, double share, double temperature, int batchSize) {
    this.settings = new MctsSettings(exploration, alpha, share, temperature, batchSize);
  }

  /** {@return no noise, no temperature and no batches, which is the strongest for each playout} */
  public static MctsOptions defaults() {
    return DEFAULTS;
  }

  /**
   * {@return these options with another exploration constant} A move's win rate, from 0 to 1, gets
   * a bonus of {@code c × prior × sqrt(N) / (1 + n)} in PUCT and {@code c × sqrt(ln(N) / n)} in
   * UCT, where {@code n} counts its visits and {@code N} its parent's.
   *
   * @param c 0 to 1,000; by default 1 in PUCT and 0.7 in UCT
   * @throws IllegalArgumentException if it is out of range
   */
  public MctsOptions withExploration(double c) {
    return new MctsOptions(
        OptionalDouble.of(inRange("exploration", c, 0, 1000)),
        settings.noiseAlpha(),
        settings.noiseShare(),
        settings.temperature(),
        settings.batchSize());
  }

  /**
   * {@return these options with Dirichlet noise on the priors of the root's moves}
   *
   * @param alpha 0.001 to 1,000; the smaller, the more the noise falls on one move
   * @param share how much of the priors it replaces: 0, the default, to 1
   * @throws IllegalArgumentException if either is out of range
   */
  public MctsOptions withRootNoise(double alpha, double share) {
    return new MctsOptions(
        settings.exploration(),
        inRange("the root noise's alpha", alpha, 0.001, 1000),
        inRange("the root noise's share", share, 0, 1),
        settings.temperature(),
        settings.batchSize());
  }

  /**
   * {@return these options with a move temperature} {@link Engine#search} then draws its move in
   * proportion to {@code visits^(1 / temperature)}, and gives that move's score and line. It still
   * takes a proven win and avoids a proven loss. {@link Engine#analyze} is unaffected.
   *
   * @param temperature 0, the default, for the most visited move, up to 1,000
   * @throws IllegalArgumentException if it is out of range
   */
  public MctsOptions withTemperature(double temperature) {
    return new MctsOptions(
        settings.exploration(),
        settings.noiseAlpha(),
        settings.noiseShare(),
        inRange("temperature", temperature, 0, 1000),
        settings.batchSize());
  }

  /**
   * {@return these options with batches} Each thread selects up to this many leaves before it calls
   * {@link EvaluatorSession#evaluateBatch}. They are selected without one another's values, so keep
   * a batch a small part of the playouts. Limits are checked between batches.
   *
   * @param leaves 1, the default, to 1,024
   * @throws IllegalArgumentException if it is out of range
   */
  public MctsOptions withBatchSize(int leaves) {
    return new MctsOptions(
        settings.exploration(),
        settings.noiseAlpha(),
        settings.noiseShare(),
        settings.temperature(),
        Checks.inRange("the batch size", leaves, 1, MAX_BATCH_SIZE));
  }

  /** {@return the move temperature, for a caller that draws from {@link SearchResult#visits()}} */
  public double temperature() {
    return settings.temperature();
  }

  private static double inRange(String what, double value, Number least, Number most) {
    if (!(value >= least.doubleValue() && value <= most.doubleValue())) {
      throw new IllegalArgumentException(
          what + " must be " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MctsOptions that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  /** {@return the settings, for people; the form may change} */
  @Override
  public String toString() {
    return settings.toString();
  }
}
