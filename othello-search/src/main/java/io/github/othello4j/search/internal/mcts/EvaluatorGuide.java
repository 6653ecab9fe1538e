package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.internal.Judge;
import io.github.othello4j.search.internal.Values;

/** PUCT, as in AlphaZero: the evaluator values the leaves, and its priors steer exploration. */
final class EvaluatorGuide implements Guide {
  private static final double EXPLORATION = 1;

  /** This share of the priors is spread evenly, so that no move is ruled out for ever. */
  private static final double DOUBT = 0.1;

  private final Judge judge;

  EvaluatorGuide(Judge judge) {
    this.judge = judge;
  }

  @Override
  public double winChance(long mover, long opponent, Side side) {
    return Score.winChance(Values.toDiscs(judge.value(mover, opponent, side)));
  }

  @Override
  public void priors(long mover, long opponent, Side side, long legal, double[] priors) {
    judge.priors(mover, opponent, side, legal, priors);
    double even = 1.0 / Long.bitCount(legal);
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      priors[square] += DOUBT * (even - priors[square]);
    }
  }

  @Override
  public double curiosity(long visits) {
    return EXPLORATION * Math.sqrt((double) visits);
  }

  @Override
  public double urgency(double winRate, long visits, double prior, double curiosity) {
    return winRate + curiosity * prior / (1 + visits);
  }
}
