package io.github.othello4j.eval.internal.heuristic;

import static io.github.othello4j.eval.internal.heuristic.WeightedSquares.lead;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.eval.EvaluatorSession;

/** The classic features, in discs, each with a weight tapered from the opening to the end. */
public final class Heuristic extends BuiltInEvaluator {
  /**
   * For each feature its weight on an empty board and on a full one: corners, X-squares, C-squares,
   * mobility, frontier, stable discs and parity.
   */
  private static final double[] ORDINARY = {
    12, 2, -12, -1, -2, -0.5, 6, 8, -1, -0.4, 1.5, 0.9, 0, 1.5
  };

  private static final double[] ANTI = {
    -12, -2, 4, 1, 1, 0.5, 6, 6, -0.3, -0.2, -1.5, -0.9, 0, -1.5
  };

  /** Creates the evaluator. */
  public Heuristic() {
    super("heuristic");
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    double[] weights = shape.isAnti() ? ANTI : ORDINARY;
    return (mover, opponent, side) -> evaluate(mover, opponent, shape, weights);
  }

  private static double evaluate(long mover, long opponent, BoardShape shape, double[] weights) {
    long discs = mover | opponent;
    double late = Long.bitCount(discs) / (double) Long.bitCount(shape.squares());
    long besideOpenCorners = Bitboards.adjacent(shape.corners() & ~discs) & ~shape.corners();
    // A move matters more to a player who has few.
    double mobility =
        Math.sqrt(Features.mobility(mover, opponent, shape))
            - Math.sqrt(Features.mobility(opponent, mover, shape));
    int frontier =
        Features.frontier(mover, opponent, shape) - Features.frontier(opponent, mover, shape);
    int stable =
        Features.stableCount(mover, opponent, shape) - Features.stableCount(opponent, mover, shape);
    return taper(weights, 0, late) * lead(mover, opponent, shape.corners())
        + taper(weights, 1, late) * lead(mover, opponent, besideOpenCorners & ~shape.edges())
        + taper(weights, 2, late) * lead(mover, opponent, besideOpenCorners & shape.edges())
        + taper(weights, 3, late) * mobility
        + taper(weights, 4, late) * frontier
        + taper(weights, 5, late) * stable
        + taper(weights, 6, late) * Features.parity(mover, opponent, shape);
  }

  private static double taper(double[] weights, int feature, double late) {
    double opening = weights[2 * feature];
    return opening + (weights[2 * feature + 1] - opening) * late;
  }
}
