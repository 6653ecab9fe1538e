package io.github.othello4j.search.tuning;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.search.match.MatchResult;
import java.util.List;

/** What a {@link Tuner} found, and whether it plays better. Immutable. */
public final class TuningResult {
  private final Evaluator old;
  private final Evaluator tuned;
  private final MatchResult match;
  private final List<Parameters> rounds;
  private final List<Double> errors;

  TuningResult(
      Evaluator old,
      Evaluator tuned,
      MatchResult match,
      List<Parameters> rounds,
      List<Double> errors) {
    this.old = old;
    this.tuned = tuned;
    this.match = match;
    this.rounds = List.copyOf(rounds);
    this.errors = List.copyOf(errors);
  }

  /** {@return whether the new values won the match beyond doubt, at 95% confidence} */
  public boolean gained() {
    return match.pointShareLow() > 0.5;
  }

  /**
   * {@return the evaluator with the new values if they {@linkplain #gained() gained}, and else with
   * the old} It carries a calibration for the board, unless it cannot be measured.
   */
  public Evaluator best() {
    return gained() ? tuned : old;
  }

  /** {@return the new values, whether or not they gained} They are rounded to four digits. */
  public Parameters tuned() {
    return tuned.parameters();
  }

  /** {@return how the new values did against the old} */
  public MatchResult match() {
    return match;
  }

  /** {@return the values at the start and after each round} */
  public List<Parameters> rounds() {
    return rounds;
  }

  /** {@return for each of the {@link #rounds}, the root mean square error in discs; NaN in SPSA} */
  public List<Double> errors() {
    return errors;
  }

  /** {@return a line for people; the form may change} */
  @Override
  public String toString() {
    return (gained() ? "gained: " : "no gain: ") + match;
  }
}
