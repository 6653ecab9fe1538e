package io.github.othello4j.usage;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.samples.Sample;
import java.util.stream.IntStream;

/** The evaluator of {@link Tutorial}. */
// @start region=n-tuple
final class NTuple implements Evaluator {
  private static final Symmetry[] VIEWS = Symmetry.values();
  private static final int TUPLES = 6;
  private static final int STATES = 19_683; // 3^9, for the largest tuple
  private static final int[] BASE_3 = // an index's bits, read as digits in base 3
      IntStream.range(0, 512).map(i -> Integer.parseInt(Integer.toBinaryString(i), 3)).toArray();

  private final float[] weights = new float[4 * (TUPLES + 1) * STATES]; // for four phases

  private static long gather(long discs, int tuple) {
    return switch (tuple) {
      case 0 -> discs & 0xff; // the edge a1-h1
      case 1 -> (discs >> 8) & 0xff; // the row a2-h2
      case 2 -> (discs & 7) | ((discs >> 5) & 0x38) | ((discs >> 10) & 0x1c0); // the block a1-c3
      case 3 -> ((discs >> 2) & 0xf) | ((discs >> 6) & 0xf0); // the block c1-f2
      case 4 -> ((discs >> 10) & 0xf) | ((discs >> 14) & 0xf0); // the block c2-f3
      default -> ((discs & 0x8040201008040201L) * 0x0101010101010101L) >>> 56; // a1-h8
    };
  }

  /** Returns the sum of a position's weights, and leaves their indices in {@code active}. */
  private float sum(long mover, long opponent, int[] active) {
    int empties = Long.bitCount(~(mover | opponent));
    int phase = empties / 16 * (TUPLES + 1) * STATES;
    int count = 0;
    for (Symmetry view : VIEWS) {
      long own = view.apply(mover, BoardShape.STANDARD);
      long other = view.apply(opponent, BoardShape.STANDARD);
      for (int tuple = 0; tuple < TUPLES; tuple++) {
        int state = BASE_3[(int) gather(own, tuple)] + 2 * BASE_3[(int) gather(other, tuple)];
        active[count++] = phase + tuple * STATES + state;
      }
    }
    int mobility = phase + TUPLES * STATES + 128 * empties;
    active[count++] = mobility + Long.bitCount(Bitboards.moves(mover, opponent));
    active[count] = mobility + 64 + Long.bitCount(Bitboards.moves(opponent, mover));
    float sum = 0;
    for (int index : active) {
      sum += weights[index];
    }
    return sum;
  }

  /** One step of gradient descent on the squared error. */
  void learn(Sample sample, float rate) {
    int[] active = new int[VIEWS.length * TUPLES + 2];
    Position p = sample.position();
    float step = rate * ((float) sample.value() - sum(p.mover(), p.opponent(), active));
    for (int index : active) {
      weights[index] += step;
    }
  }

  @Override
  public EvaluatorSession openSession(BoardShape shape) {
    int[] active = new int[VIEWS.length * TUPLES + 2];
    return (mover, opponent, side) -> sum(mover, opponent, active);
  }

  @Override
  public double evaluate(Position p) {
    return openSession(p.shape()).evaluate(p.mover(), p.opponent(), p.sideToMove());
  }

  @Override
  public boolean supports(BoardShape shape) {
    return shape.equals(BoardShape.STANDARD);
  }

  @Override
  public boolean isFast() {
    return true;
  }
}
// @end
