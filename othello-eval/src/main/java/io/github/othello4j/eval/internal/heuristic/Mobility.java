package io.github.othello4j.eval.internal.heuristic;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.eval.EvaluatorSession;

/** The lead in legal moves, each counted as a disc. */
public final class Mobility extends BuiltInEvaluator {
  /** Creates the evaluator. */
  public Mobility() {
    super("mobility");
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) ->
        Features.mobility(mover, opponent, shape) - Features.mobility(opponent, mover, shape);
  }
}
