package io.github.othello4j.usage;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;

/** An evaluator that allocates nothing, and tells Monte Carlo tree search what to try first. */
// @start region=session
final class Corners implements Evaluator {
  @Override
  public double evaluate(Position p) {
    return openSession(p.shape()).evaluate(p.mover(), p.opponent(), p.sideToMove());
  }

  @Override
  public double unitsPerDisc() {
    return 10;
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return new EvaluatorSession() {
      @Override
      public double evaluate(long mover, long opponent, Side side) {
        return worth(mover, opponent, shape) - worth(opponent, mover, shape);
      }

      @Override
      public void priors(long mover, long opponent, Side side, double[] weights) {
        for (int square = 0; square < 64; square++) {
          weights[square] = (shape.corners() & (1L << square)) != 0 ? 5 : 1;
        }
      }
    };
  }

  private static int worth(long own, long other, BoardShape shape) {
    return 80 * Features.cornerCount(own, shape) + 10 * Features.mobility(own, other, shape);
  }
}
// @end
