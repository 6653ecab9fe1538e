package io.github.othello4j.eval;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import java.util.Map;
import java.util.Optional;

/** An evaluator that carries a calibration, and is otherwise the one that it wraps. */
final class CalibratedEvaluator implements Evaluator {
  private final Evaluator evaluator;
  private final Calibration calibration;

  CalibratedEvaluator(Evaluator evaluator, Calibration calibration) {
    this.evaluator = evaluator;
    this.calibration = calibration;
  }

  @Override
  public Optional<Calibration> calibration(BoardShape shape) {
    return shape.equals(calibration.shape())
        ? Optional.of(calibration)
        : evaluator.calibration(shape);
  }

  @Override
  public double evaluate(Position position) {
    return evaluator.evaluate(position);
  }

  @Override
  public String name() {
    return evaluator.name();
  }

  @Override
  public double unitsPerDisc() {
    return evaluator.unitsPerDisc();
  }

  @Override
  public boolean supports(BoardShape shape) {
    return evaluator.supports(shape);
  }

  @Override
  public boolean isFast() {
    return evaluator.isFast();
  }

  @Override
  public Parameters parameters() {
    return evaluator.parameters();
  }

  @Override
  public Evaluator withParameters(Parameters parameters) {
    return evaluator.withParameters(parameters);
  }

  @Override
  public Map<String, Double> explain(Position position) {
    return evaluator.explain(position);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    return evaluator.openSession(shape);
  }

  @Override
  public String toString() {
    return name();
  }
}
