package io.github.othello4j.cli.player;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.util.Arrays;
import java.util.Optional;

/** An evaluator's values without its priors, for measuring what the priors are worth. */
record EqualPriors(Evaluator values) implements Evaluator {
  @Override
  public double evaluate(Position position) {
    return values.evaluate(position);
  }

  @Override
  public String name() {
    return values.name();
  }

  @Override
  public double unitsPerDisc() {
    return values.unitsPerDisc();
  }

  @Override
  public boolean supports(BoardShape shape) {
    return values.supports(shape);
  }

  @Override
  public boolean isFast() {
    return values.isFast();
  }

  @Override
  public Optional<Calibration> calibration(BoardShape shape) {
    return values.calibration(shape);
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    EvaluatorSession session = values.openSession(shape);
    return new EvaluatorSession() {
      @Override
      public double evaluate(long mover, long opponent, Side side) {
        return session.evaluate(mover, opponent, side);
      }

      @Override
      public void evaluateBatch(
          int count,
          long[] movers,
          long[] opponents,
          Side[] sides,
          double[] results,
          double[][] weights) {
        session.evaluateBatch(count, movers, opponents, sides, results, weights);
        for (int i = 0; i < count; i++) {
          Arrays.fill(weights[i], 1);
        }
      }
    };
  }
}
