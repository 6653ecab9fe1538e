package io.github.othello4j.eval.internal.heuristic;

import static io.github.othello4j.eval.internal.heuristic.WeightedSquares.lead;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.eval.EvaluatorSession;

/** The classic features, in discs, each with a weight tapered from the opening to the end. */
public final class Heuristic extends BuiltInEvaluator {
  /** Creates the evaluator. */
  public Heuristic() {
    super("heuristic");
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) -> evaluate(mover, opponent, shape);
  }

  private static double evaluate(long mover, long opponent, BoardShape shape) {
    long discs = mover | opponent;
    double late = Long.bitCount(discs) / (double) Long.bitCount(shape.squares());
    long besideOpenCorners = Bitboards.adjacent(shape.corners() & ~discs);
    // A move matters more to a player who has few.
    double mobility =
        Math.sqrt(Features.mobility(mover, opponent, shape))
            - Math.sqrt(Features.mobility(opponent, mover, shape));
    int frontier =
        Features.frontier(mover, opponent, shape) - Features.frontier(opponent, mover, shape);
    int stable =
        Features.stableCount(mover, opponent, shape) - Features.stableCount(opponent, mover, shape);
    return taper(12, 2, late) * lead(mover, opponent, shape.corners())
        + taper(-12, -1, late) * lead(mover, opponent, besideOpenCorners & ~shape.edges())
        + taper(-2, -0.5, late) * lead(mover, opponent, besideOpenCorners & shape.edges())
        + taper(6, 8, late) * mobility
        + taper(-1, -0.4, late) * frontier
        + taper(1.5, 0.9, late) * stable
        + taper(0, 1.5, late) * Features.parity(mover, opponent, shape);
  }

  private static double taper(double opening, double end, double late) {
    return opening + (end - opening) * late;
  }
}
