package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.util.Objects;
import java.util.function.LongSupplier;

/** An evaluator that adds up the time spent in another's sessions, on one thread at a time. */
final class TimedEvaluator implements Evaluator {
  private final Evaluator evaluator;
  private final LongSupplier ticker;
  private long nanos;

  TimedEvaluator(Evaluator evaluator, LongSupplier ticker) {
    this.evaluator = evaluator;
    this.ticker = ticker;
  }

  long nanos() {
    return nanos;
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    EvaluatorSession session =
        Objects.requireNonNull(evaluator.openSession(shape), "the session is null");
    return (mover, opponent, side) -> {
      long began = ticker.getAsLong();
      double value = session.evaluate(mover, opponent, side);
      nanos += ticker.getAsLong() - began;
      return value;
    };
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
}
