package io.github.othello4j.eval.internal.pattern;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.EvaluatorSession;

/** One thread's use of a pattern network. */
public final class PatternSession implements EvaluatorSession {
  private final IntegerNetwork network;
  private final PatternIndices selected;

  public PatternSession(IntegerNetwork network) {
    this.network = network;
    this.selected = new PatternIndices(network.layout);
  }

  /** A move that wins by the whole board is counted, not estimated. */
  @Override
  public double evaluate(long mover, long opponent, Side side) {
    long board = network.layout.squares;
    if (WipeOut.isPossible(mover, opponent, board) && !network.layout.board.isAnti()) {
      return Long.bitCount(board);
    }
    return network.output(mover, opponent, network.layout.phase(mover, opponent), selected);
  }

  /** A softmax over the policy head, which reads the position after each move. */
  @Override
  public void priors(long mover, long opponent, Side side, double[] weights) {
    long legal = Bitboards.moves(mover, opponent) & network.layout.squares;
    int head = Layout.PHASES + network.layout.phase(mover, opponent);
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long own = mover | flips | (1L << square);
      long other = opponent ^ flips;
      weights[square] =
          (Bitboards.moves(other, own) & network.layout.squares) == 0
              ? network.output(own, other, head, selected)
              : -network.output(other, own, head, selected);
    }
    softmax(legal, weights);
  }

  /** Turns the logits of the legal squares into chances. */
  public static void softmax(long legal, double[] weights) {
    double largest = Double.NEGATIVE_INFINITY;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      largest = Math.max(largest, weights[Long.numberOfTrailingZeros(rest)]);
    }
    double total = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      weights[square] = StrictMath.exp(weights[square] - largest);
      total += weights[square];
    }
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      weights[Long.numberOfTrailingZeros(rest)] /= total;
    }
  }
}
