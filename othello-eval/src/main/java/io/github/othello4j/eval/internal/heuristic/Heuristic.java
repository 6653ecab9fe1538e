package io.github.othello4j.eval.internal.heuristic;

import static io.github.othello4j.core.Features.cSquares;
import static io.github.othello4j.core.Features.frontier;
import static io.github.othello4j.core.Features.mobility;
import static io.github.othello4j.core.Features.stableCount;
import static io.github.othello4j.core.Features.xSquares;
import static io.github.othello4j.eval.internal.heuristic.WeightedSquares.lead;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.Parameters;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The classic terms, in discs, each with a weight tapered from the opening to the end. It equals an
 * evaluator from {@code Terms}, whose indirect calls would take about 40% longer.
 */
public final class Heuristic extends BuiltInEvaluator {
  private static final List<String> TERMS =
      List.of("corner", "x-square", "c-square", "mobility", "frontier", "stable", "parity");

  /**
   * The early and the late weight of each term, and then the same for anti-Othello. Those are from
   * {@code othello tune heuristic --anti}.
   */
  private static final double[] DEFAULTS = {
    12, 2, -12, -1, -2, -0.5, 6, 8, -1, -0.4, 1.5, 0.9, 0, 1.5, //
    -2.9, -0.63, -1.87, 0.13, 0.35, 0.78, 6.06, 1.52, -0.98, -0.74, -1.31, -0.72, -1.35, -1.92
  };

  private static final int FIRST_ANTI = 2 * TERMS.size();
  private static final double RANGE = 100;

  private final double[] weights;

  /** Creates the evaluator with its default weights. */
  public Heuristic() {
    this(DEFAULTS);
  }

  private Heuristic(double[] weights) {
    super("heuristic");
    this.weights = weights;
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) -> sum(mover, opponent, shape, weights);
  }

  private static double sum(long own, long other, BoardShape shape, double[] weights) {
    int first = shape.isAnti() ? FIRST_ANTI : 0;
    double filled = Long.bitCount(own | other) / (double) Long.bitCount(shape.squares());
    // A move matters more to a player who has few.
    double moves = Math.sqrt(mobility(own, other, shape)) - Math.sqrt(mobility(other, own, shape));
    int xSquares = xSquares(own, other, shape) - xSquares(other, own, shape);
    int cSquares = cSquares(own, other, shape) - cSquares(other, own, shape);
    int frontier = frontier(own, other, shape) - frontier(other, own, shape);
    int stable = stableCount(own, other, shape) - stableCount(other, own, shape);
    return taper(weights, first, filled) * lead(own, other, shape.corners())
        + taper(weights, first + 2, filled) * xSquares
        + taper(weights, first + 4, filled) * cSquares
        + taper(weights, first + 6, filled) * moves
        + taper(weights, first + 8, filled) * frontier
        + taper(weights, first + 10, filled) * stable
        + taper(weights, first + 12, filled) * Features.parity(own, other, shape);
  }

  private static double taper(double[] weights, int early, double filled) {
    return weights[early] + (weights[early + 1] - weights[early]) * filled;
  }

  /** A term's share is the sum with every other weight at zero. */
  @Override
  public Map<String, Double> explain(Position position) {
    Map<String, Double> shares = new LinkedHashMap<>();
    for (int term = 0; term < TERMS.size(); term++) {
      double[] alone = new double[weights.length];
      System.arraycopy(weights, 2 * term, alone, 2 * term, 2);
      System.arraycopy(weights, FIRST_ANTI + 2 * term, alone, FIRST_ANTI + 2 * term, 2);
      double share = sum(position.mover(), position.opponent(), position.shape(), alone);
      shares.put(TERMS.get(term), share + 0.0); // Not -0.0.
    }
    return Collections.unmodifiableMap(shares);
  }

  @Override
  public Parameters parameters() {
    Parameters parameters = Parameters.none();
    for (int i = 0; i < weights.length; i++) {
      parameters = parameters.declare(nameOf(i), weights[i], -RANGE, RANGE);
    }
    return parameters;
  }

  @Override
  public Evaluator withParameters(Parameters parameters) {
    double[] others = new double[weights.length];
    for (int i = 0; i < others.length; i++) {
      others[i] = parameters.get(nameOf(i));
    }
    return new Heuristic(others);
  }

  private static String nameOf(int weight) {
    return (weight < FIRST_ANTI ? "" : "anti.")
        + TERMS.get(weight % FIRST_ANTI / 2)
        + (weight % 2 == 0 ? ".early" : ".late");
  }
}
