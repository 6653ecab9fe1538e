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

  /**
   * {@return the same value as {@link #evaluate}, and the priors too if they come with it} Override
   * this for a model that computes both in one pass.
   *
   * <p>By default the weights stay zero. Monte Carlo tree search then calls {@link #priors} for the
   * few positions whose priors it comes to need.
   *
   * @param mover the discs of the side to move, which can place a disc
   * @param opponent the other side's discs
   * @param side the colour to move
   * @param weights 64 zeros, to be filled in as {@link #priors} would, or left alone
   */
  default double evaluateWithPriors(long mover, long opponent, Side side, double[] weights) {
    return evaluate(mover, opponent, side);
  }

  /**
   * Does {@link #evaluateWithPriors} for several positions, by default one after another. Override
   * this for a model that is faster in batches. Monte Carlo tree search asks for all its values
   * here, in batches of any count up to its batch size.
   *
   * <p>Position {@code i} is at index {@code i} of each array. The arrays may be longer than the
   * count, and the caller reuses them: do not keep them, or change the first three.
   *
   * @param count how many positions; at least 1
   * @param movers the discs of each side to move, which can place a disc
   * @param opponents the other sides' discs
   * @param sides the colours to move
   * @param values to be filled in
   * @param weights 64 zeros for each position, to be filled in with its priors, or left alone
   */
  default void evaluateBatch(
      int count,
      long[] movers,
      long[] opponents,
      Side[] sides,
      double[] values,
      double[][] weights) {
    for (int i = 0; i < count; i++) {
      values[i] = evaluateWithPriors(movers[i], opponents[i], sides[i], weights[i]);
    }
  }
}
