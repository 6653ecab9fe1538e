package io.github.othello4j.search.human;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;

/**
 * An evaluator with its calibration already applied. Building an engine on it costs nothing,
 * whereas one that carries a calibration is checked against it first.
 */
final class DiscEvaluator implements Evaluator {
  private final Evaluator evaluator;
  private final Calibration calibration;

  private DiscEvaluator(Evaluator evaluator, Calibration calibration) {
    this.evaluator = evaluator;
    this.calibration = calibration;
  }

  /** For the ordinary board. An evaluator without a calibration stays as it is. */
  static Evaluator of(Evaluator evaluator) {
    Calibration calibration = CheckedEvaluator.calibration(evaluator, BoardShape.STANDARD);
    return calibration == null ? evaluator : new DiscEvaluator(evaluator, calibration);
  }

  @Override
  public double evaluate(Position position) {
    return discs(evaluator.evaluate(position), position.emptyCount());
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    EvaluatorSession session = evaluator.openSession(shape);
    return (mover, opponent, side) ->
        discs(session.evaluate(mover, opponent, side), Long.bitCount(~(mover | opponent)));
  }

  /** A value that is not finite passes through, for the search to report. */
  private double discs(double value, int empties) {
    return Double.isFinite(value) ? calibration.discs(value, empties) : value;
  }

  @Override
  public String name() {
    return evaluator.name();
  }

  @Override
  public boolean isFast() {
    return evaluator.isFast();
  }
}
