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
import io.github.othello4j.eval.Terms;
import java.util.Map;

/** The classic terms, in discs, with one set of weights for each goal. */
public final class Heuristic extends BuiltInEvaluator {
  /** What the names of the weights for anti-Othello begin with. */
  private static final String ANTI = "anti.";

  /** The early and the late weight of each of the {@link #terms}. */
  private static final double[][] ORDINARY_WEIGHTS = {
    {12, 2}, {-12, -1}, {-2, -0.5}, {6, 8}, {-1, -0.4}, {1.5, 0.9}, {0, 1.5}
  };

  private static final double[][] ANTI_WEIGHTS = {
    {-12, -2}, {4, 1}, {1, 0.5}, {6, 6}, {-0.3, -0.2}, {-1.5, -0.9}, {0, -1.5}
  };

  private static final Heuristic DEFAULT =
      new Heuristic(terms(ORDINARY_WEIGHTS), terms(ANTI_WEIGHTS).supporting(BoardShape::isAnti));

  private final Evaluator ordinary;
  private final Evaluator anti;

  /** Creates the evaluator with its default weights. */
  public Heuristic() {
    this(DEFAULT.ordinary, DEFAULT.anti);
  }

  private Heuristic(Terms ordinary, Terms anti) {
    this(ordinary.build(), anti.build());
  }

  private Heuristic(Evaluator ordinary, Evaluator anti) {
    super("heuristic");
    this.ordinary = ordinary;
    this.anti = anti;
  }

  /** The leads are written out, since {@link Terms#lead} costs two more indirect calls. */
  private static Terms terms(double[][] weights) {
    return Terms.named("heuristic")
        .term("corner", (a, b, shape) -> lead(a, b, shape.corners()), weights[0])
        .term(
            "x-square", (a, b, shape) -> xSquares(a, b, shape) - xSquares(b, a, shape), weights[1])
        .term(
            "c-square", (a, b, shape) -> cSquares(a, b, shape) - cSquares(b, a, shape), weights[2])
        .term("mobility", Heuristic::mobilityLead, weights[3])
        .term(
            "frontier", (a, b, shape) -> frontier(a, b, shape) - frontier(b, a, shape), weights[4])
        .term("stable", Heuristic::stableLead, weights[5])
        .term("parity", Features::parity, weights[6]);
  }

  /** A move matters more to a player who has few. */
  private static double mobilityLead(long own, long other, BoardShape shape) {
    return Math.sqrt(mobility(own, other, shape)) - Math.sqrt(mobility(other, own, shape));
  }

  private static double stableLead(long own, long other, BoardShape shape) {
    return stableCount(own, other, shape) - stableCount(other, own, shape);
  }

  private Evaluator on(BoardShape shape) {
    return shape.isAnti() ? anti : ordinary;
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return on(shape).openSession(shape);
  }

  @Override
  public Map<String, Double> explain(Position position) {
    return on(position.shape()).explain(position);
  }

  @Override
  public Parameters parameters() {
    Parameters all = ordinary.parameters();
    Parameters more = anti.parameters();
    for (String name : more.names()) {
      all = all.declare(ANTI + name, more.get(name), more.min(name), more.max(name));
    }
    return all;
  }

  @Override
  public Evaluator withParameters(Parameters parameters) {
    return new Heuristic(withValues(ordinary, "", parameters), withValues(anti, ANTI, parameters));
  }

  private static Evaluator withValues(Evaluator evaluator, String prefix, Parameters all) {
    Parameters own = evaluator.parameters();
    for (String name : own.names()) {
      own = own.with(name, all.get(prefix + name));
    }
    return evaluator.withParameters(own);
  }
}
