package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.Values;

/** PUCT, as in AlphaZero: the evaluator values the leaves, and its priors steer exploration. */
final class PuctPolicy implements TreePolicy {
  private static final double EXPLORATION = 1;

  /** This share of the priors is spread evenly, so that no move is ruled out for ever. */
  private static final double UNIFORM_PRIOR_SHARE = 0.1;

  private final CheckedEvaluator evaluator;

  PuctPolicy(CheckedEvaluator evaluator) {
    this.evaluator = evaluator;
  }

  @Override
  public double winChance(long mover, long opponent, Side side) {
    return Score.winChance(Values.toDiscs(evaluator.value(mover, opponent, side)));
  }

  @Override
  public void priors(long mover, long opponent, Side side, long legal, double[] priors) {
    evaluator.priors(mover, opponent, side, legal, priors);
    double even = 1.0 / Long.bitCount(legal);
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      priors[square] += UNIFORM_PRIOR_SHARE * (even - priors[square]);
    }
  }

  @Override
  public double explorationTerm(long visits) {
    return EXPLORATION * Math.sqrt((double) visits);
  }

  @Override
  public double selectionScore(double winRate, long visits, double prior, double explorationTerm) {
    return winRate + explorationTerm * prior / (1 + visits);
  }
}
