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

  /** Throws an exception that names the network unless the board is 8×8. */
  public static void requireStandard(Evaluator network, BoardShape shape) {
    if (!shape.equals(BoardShape.STANDARD)) {
      throw new EvaluatorException(network.name(), "knows only the 8x8 board, not " + shape, null);
    }
  }
}
