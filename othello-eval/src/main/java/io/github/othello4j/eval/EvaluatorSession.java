package io.github.othello4j.eval;

import io.github.othello4j.core.Side;
import java.util.Arrays;

/**
 * An evaluator's fast path, on bitboards. One thread uses a session at a time, so it may keep
 * buffers and incremental state. Positions arrive in any order, though each usually differs from
 * the last by a few discs.
 */
@FunctionalInterface
public interface EvaluatorSession {
  /**
   * {@return the same value as {@link Evaluator#evaluate}}
   *
   * @param mover the discs of the side to move, which can place a disc
   * @param opponent the other side's discs
   * @param side the colour to move
   */
  double evaluate(long mover, long opponent, Side side);

  /**
   * Says how promising each move is, for Monte Carlo tree search. By default all are equal.
   *
   * <p>Weights are finite, not negative, and need not add up to one. Those of illegal squares are
   * ignored, and if every legal one is zero the moves count as equal.
   *
   * @param mover the discs of the side to move, which can place a disc
   * @param opponent the other side's discs
   * @param side the colour to move
   * @param weights 64 zeros, to be filled in by square index
   */
  default void priors(long mover, long opponent, Side side, double[] weights) {
    Arrays.fill(weights, 1);
  }
}
