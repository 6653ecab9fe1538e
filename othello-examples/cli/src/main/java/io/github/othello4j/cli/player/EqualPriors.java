package io.github.othello4j.cli.player;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;

/** An evaluator's values without its priors, for measuring what the priors are worth. */
record EqualPriors(Evaluator values) implements Evaluator {
  @Override
  public double evaluate(Position position) {
    return values.evaluate(position);
  }

  @Override
  public String name() {
    return values.name();
  }

  @Override
  public double unitsPerDisc() {
    return values.unitsPerDisc();
  }

  @Override
  public boolean supports(BoardShape shape) {
    return values.supports(shape);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    EvaluatorSession session = values.openSession(shape);
    // A lambda has the default priors, which are equal.
    return (mover, opponent, side) -> session.evaluate(mover, opponent, side);
  }
}
