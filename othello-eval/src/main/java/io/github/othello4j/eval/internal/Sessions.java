package io.github.othello4j.eval.internal;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;

/** What the evaluators that are written as sessions have in common. */
public final class Sessions {
  private Sessions() {}

  /** The value of one position, from a session of its own. */
  public static double evaluateOnce(Evaluator evaluator, Position position) {
    return evaluator
        .openSession(position.shape())
        .evaluate(position.mover(), position.opponent(), position.sideToMove());
  }

  /** The exception for a network that is asked about a board which it does not know. */
  public static EvaluatorException unknownBoard(Evaluator network, String known, BoardShape shape) {
    return new EvaluatorException(network.name(), "knows only " + known + ", not " + shape, null);
  }
}
