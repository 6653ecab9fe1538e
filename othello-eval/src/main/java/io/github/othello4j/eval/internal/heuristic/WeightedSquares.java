package io.github.othello4j.eval.internal.heuristic;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.EvaluatorSession;

/**
 * A fixed worth for each kind of square: corners are good, and the squares beside them bad. In
 * anti-Othello it is the reverse.
 */
public final class WeightedSquares extends BuiltInEvaluator {
  /** Creates the evaluator. */
  public WeightedSquares() {
    super("weighted-squares");
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    long corners = shape.corners();
    long besideCorners = Bitboards.adjacent(corners) & shape.squares() & ~corners;
    long xSquares = besideCorners & ~shape.edges();
    long cSquares = besideCorners & shape.edges();
    long otherEdges = shape.edges() & ~corners & ~besideCorners;
    long inner = shape.squares() & ~shape.edges() & ~besideCorners;
    int sign = shape.isAnti() ? -1 : 1;
    return (mover, opponent, side) ->
        sign
            * (9 * lead(mover, opponent, corners)
                - 3.5 * lead(mover, opponent, xSquares)
                - 1.25 * lead(mover, opponent, cSquares)
                + 0.75 * lead(mover, opponent, otherEdges)
                - 0.125 * lead(mover, opponent, inner));
  }

  static int lead(long mover, long opponent, long squares) {
    return Long.bitCount(mover & squares) - Long.bitCount(opponent & squares);
  }
}
