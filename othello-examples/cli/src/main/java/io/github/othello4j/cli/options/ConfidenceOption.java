package io.github.othello4j.cli.options;

import io.github.othello4j.search.Limits;
import picocli.CommandLine.Option;

/** The mixin that lets the solver stop short of a proof. */
public final class ConfidenceOption {
  @Option(
      names = "--confidence",
      paramLabel = "PERCENT",
      description = "Solve selectively: 30, 50, 70, 90 or 95 (default: 100, a proof).")
  private int percent = 100;

  /** Creates the option, not given. */
  public ConfidenceOption() {}

  /** {@return the confidence that was asked for} */
  public int percent() {
    return percent;
  }

  /**
   * {@return some limits with that confidence}
   *
   * @param limits the command's others
   */
  public Limits applyTo(Limits limits) {
    return limits.withConfidence(percent);
  }
}
