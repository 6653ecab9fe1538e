package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternSession;

/** Fits the policy heads, which score the position after each move. No other weight changes. */
final class PolicyHead {
  static final float RATE = 0.05f;

  private final FloatNetwork network;
  private final HiddenLayer hidden;
  private final double[] chances = new double[64];

  /** By square, the signed inputs of the head. */
  private final float[][] afterMove;

  PolicyHead(FloatNetwork network, HiddenLayer hidden) {
    this.network = network;
    this.hidden = hidden;
    this.afterMove = new float[64][network.layout.headSize()];
  }

  /** The chance of each legal square, until the next call. */
  double[] chances(long mover, long opponent) {
    long legal = moves(mover, opponent);
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long own = mover | flips | (1L << square);
      long other = opponent ^ flips;
      boolean movesAgain = moves(other, own) == 0;
      hidden.select(movesAgain ? own : other, movesAgain ? other : own);
      hidden.forward();
      float[] inputs = afterMove[square];
      for (int i = 0; i < inputs.length; i++) {
        inputs[i] = movesAgain ? hidden.activations[i] : -hidden.activations[i];
      }
      chances[square] = network.dot(head(mover, opponent), inputs);
    }
    PatternSession.softmax(legal, chances);
    return chances;
  }

  /** Whether no other move has a higher chance than a square. */
  boolean prefers(long mover, long opponent, int square) {
    chances(mover, opponent);
    long rivals = moves(mover, opponent) & ~(1L << square);
    while (rivals != 0 && chances[Long.numberOfTrailingZeros(rivals)] < chances[square]) {
      rivals &= rivals - 1;
    }
    return rivals == 0;
  }

  /** Lowers the cross-entropy with the best move. */
  void learn(long mover, long opponent, int best, float schedule) {
    chances(mover, opponent);
    for (long rest = moves(mover, opponent); rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      float step = schedule * RATE * (float) ((square == best ? 1 : 0) - chances[square]);
      network.addToHead(head(mover, opponent), afterMove[square], step);
    }
  }

  private long moves(long mover, long opponent) {
    return Bitboards.moves(mover, opponent) & network.layout.squares;
  }

  private int head(long mover, long opponent) {
    return (Layout.PHASES + network.layout.phase(mover, opponent)) * network.layout.headSize();
  }
}
