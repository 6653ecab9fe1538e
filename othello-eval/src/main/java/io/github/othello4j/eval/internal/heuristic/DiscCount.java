package io.github.othello4j.eval.internal.heuristic;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.eval.EvaluatorSession;

/** The margin in discs: right at the very end, and misleading before it. */
public final class DiscCount extends BuiltInEvaluator {
  /** Creates the evaluator. */
  public DiscCount() {
    super("disc-count");
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) -> shape.margin(mover, opponent, Scoring.DISC_COUNT);
  }
}
