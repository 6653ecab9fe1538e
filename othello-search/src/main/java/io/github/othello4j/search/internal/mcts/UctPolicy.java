package io.github.othello4j.search.internal.mcts;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.SplitMix;

/** UCT: a leaf is worth the result of one random game, so only the rules are needed. */
final class UctPolicy implements TreePolicy {
  private static final double DEFAULT_EXPLORATION = 0.7;

  private final BoardShape shape;
  private final SplitMix random;
  private final double exploration;

  UctPolicy(BoardShape shape, SplitMix random, MctsSettings settings) {
    this.shape = shape;
    this.random = random;
    this.exploration = settings.exploration().orElse(DEFAULT_EXPLORATION);
  }

  @Override
  public void value(Playout[] playouts, int count) {
    for (int i = 0; i < count; i++) {
      playouts[i].winChance = rollOut(playouts[i].mover, playouts[i].opponent);
    }
  }

  /** The mover's outcome of one random game. */
  private double rollOut(long mover, long opponent) {
    int sign = 1;
    for (int passes = 0; passes < 2; sign = -sign) {
      long legal = Bitboards.moves(mover, opponent) & shape.squares();
      long moved = mover;
      if (legal == 0) {
        passes++;
      } else {
        passes = 0;
        int square = anyOf(legal);
        moved |= Bitboards.flips(mover, opponent, square) | 1L << square;
      }
      mover = opponent & ~moved;
      opponent = moved;
    }
    // Both scoring rules name the same winner.
    return Tree.outcome(sign * shape.margin(mover, opponent, Scoring.DISC_COUNT));
  }

  private int anyOf(long squares) {
    // Scaling 32 random bits avoids the division of nextInt(bound).
    long skip = (Integer.toUnsignedLong(random.nextInt()) * Long.bitCount(squares)) >>> 32;
    for (; skip > 0; skip--) {
      squares &= squares - 1;
    }
    return Long.numberOfTrailingZeros(squares);
  }

  @Override
  public void priors(
      long mover, long opponent, Side side, long legal, boolean atRoot, double[] priors) {
    // UCT has no use for them.
  }

  @Override
  public double explorationTerm(long visits) {
    return exploration * Math.sqrt(StrictMath.log((double) visits));
  }

  @Override
  public double selectionScore(double winRate, long visits, double prior, double explorationTerm) {
    return visits == 0
        ? Double.POSITIVE_INFINITY
        : winRate + explorationTerm / Math.sqrt((double) visits);
  }
}
