package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.eval.internal.Vectors;
import io.github.othello4j.eval.internal.pattern.Layout;
import io.github.othello4j.eval.internal.pattern.PatternSession;
import io.github.othello4j.eval.internal.samples.SampleBuffer;
import java.util.Arrays;

/** Stochastic gradient descent on a {@link FloatNetwork}, one position at a time. */
public final class SgdOptimizer {
  /** The delta of the Huber loss, in discs. Larger errors are mostly noise in the label. */
  static final float HUBER_DELTA = 8;

  /** Every position of a phase moves its head, so a head takes small steps. */
  static final float HEAD_RATE = 0.005f;

  static final float POLICY_RATE = 0.05f;

  /** Above this frequency, a row's learning rate falls as 1 / sqrt(frequency). */
  private static final double RARE_SHARE = 0.00005;

  private final FloatNetwork network;
  private final HiddenLayer hidden;
  private final int width;
  private final float[] rowRates;
  private final double[] chances = new double[64];

  /** By square, the signed inputs of the policy head. */
  private final float[][] afterMove;

  public SgdOptimizer(FloatNetwork network) {
    this(network, Vectors.isEnabled() ? new VectorHiddenLayer(network) : new HiddenLayer(network));
  }

  SgdOptimizer(FloatNetwork network, HiddenLayer hidden) {
    this.network = network;
    this.hidden = hidden;
    this.width = network.layout.width;
    this.rowRates = new float[network.layout.rows()];
    this.afterMove = new float[64][width + 1];
    Arrays.fill(rowRates, 1);
  }

  /** Sets each row's learning rate from its frequency in a sample: rare rows learn faster. */
  public void initRowRates(SampleBuffer typical, int count) {
    int[] uses = new int[rowRates.length];
    for (int i = 0; i < count; i++) {
      hidden.select(typical.mover(i), typical.opponent(i));
      for (int k = 0; k < hidden.rows.length; k++) {
        uses[hidden.rows[k]] += k < Layout.CONTEXTS ? Layout.VIEWS * Layout.VIEWS : 1;
      }
    }
    for (int row = 0; row < uses.length; row++) {
      rowRates[row] = (float) Math.min(1, Math.sqrt(RARE_SHARE * count / Math.max(1, uses[row])));
    }
  }

  /** The value in discs. */
  public float value(long mover, long opponent) {
    hidden.select(mover, opponent);
    hidden.forward();
    int at = Layout.phase(mover, opponent) * (width + 1);
    return FloatNetwork.DISCS * (dot(hidden.activations, at) + network.heads[at + width]);
  }

  /** Takes a step towards a label, and returns the error in discs before it. */
  public float learnValue(long mover, long opponent, float discs, float rate) {
    float error = value(mover, opponent) - discs;
    float step = -rate * Math.max(-HUBER_DELTA, Math.min(HUBER_DELTA, error)) / FloatNetwork.DISCS;
    int at = Layout.phase(mover, opponent) * (width + 1);
    hidden.backward(network.heads, at, step, rowRates);
    addToHead(at, hidden.activations, step * HEAD_RATE);
    network.heads[at + width] += step * HEAD_RATE;
    return error;
  }

  /** The policy's chance for each legal square, until the next call. */
  double[] policy(long mover, long opponent) {
    long legal = Bitboards.moves(mover, opponent);
    int at = policyHead(mover, opponent);
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long own = mover | flips | (1L << square);
      long other = opponent ^ flips;
      boolean movesAgain = Bitboards.moves(other, own) == 0;
      hidden.select(movesAgain ? own : other, movesAgain ? other : own);
      hidden.forward();
      float[] inputs = afterMove[square];
      inputs[width] = movesAgain ? 1 : -1;
      for (int lane = 0; lane < width; lane++) {
        inputs[lane] = inputs[width] * hidden.activations[lane];
      }
      chances[square] = dot(inputs, at) + inputs[width] * network.heads[at + width];
    }
    PatternSession.softmax(legal, chances);
    return chances;
  }

  /** Whether the policy gives no other move a higher chance than a square. */
  public boolean prefers(long mover, long opponent, int square) {
    policy(mover, opponent);
    long rivals = Bitboards.moves(mover, opponent) & ~(1L << square);
    while (rivals != 0 && chances[Long.numberOfTrailingZeros(rivals)] < chances[square]) {
      rivals &= rivals - 1;
    }
    return rivals == 0;
  }

  /** Lowers the cross-entropy with the best move. Only the policy head changes. */
  public void learnPolicy(long mover, long opponent, int best, float rate) {
    policy(mover, opponent);
    int at = policyHead(mover, opponent);
    for (long rest = Bitboards.moves(mover, opponent); rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      float step = rate * POLICY_RATE * (float) ((square == best ? 1 : 0) - chances[square]);
      addToHead(at, afterMove[square], step);
    }
  }

  private int policyHead(long mover, long opponent) {
    return (Layout.PHASES + Layout.phase(mover, opponent)) * (width + 1);
  }

  private float dot(float[] inputs, int at) {
    float sum = 0;
    for (int lane = 0; lane < width; lane++) {
      sum += inputs[lane] * network.heads[at + lane];
    }
    return sum;
  }

  private void addToHead(int at, float[] inputs, float step) {
    for (int i = 0; i < inputs.length; i++) {
      network.heads[at + i] += step * inputs[i];
    }
  }
}
