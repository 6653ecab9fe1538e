package io.github.othello4j.eval.internal.heuristic;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.Sessions;

/**
 * An evaluator of this library: written once, as a session, for every board and goal, and quick
 * enough that a search need not read the clock after each call.
 */
public abstract class BuiltInEvaluator implements Evaluator {
  private final String name;

  /**
   * Names the evaluator.
   *
   * @param name what {@link #name()} returns
   */
  protected BuiltInEvaluator(String name) {
    this.name = name;
  }

  @Override
  public double evaluate(Position position) {
    return Sessions.evaluateOnce(this, position);
  }

  @Override
  public final boolean supports(BoardShape shape) {
    return true;
  }

  @Override
  public final boolean isFast() {
    return true;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String toString() {
    return name;
  }
}
