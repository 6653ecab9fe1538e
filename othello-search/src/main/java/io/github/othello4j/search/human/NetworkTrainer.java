package io.github.othello4j.search.human;

import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Fits a network to people's choices by AdamW, on one thread, so that it can be repeated. */
final class NetworkTrainer {
  private static final int LARGEST_BATCH = 256;
  private static final int SMALLEST_BATCH = 16;

  /** Few games get smaller batches, for about this many steps an epoch. */
  private static final int STEPS_AN_EPOCH = 100;

  /** How often the recent moves are hidden, since most callers have only a position. */
  private static final double HIDDEN_SHARE = 0.6;

  private static final double LEARNING_RATE = 0.004;
  private static final double WEIGHT_DECAY = 0.05;
  private static final double PATTERN_DECAY = 0.3;
  private static final float MOMENTUM = 0.9f;
  private static final float SQUARES_MOMENTUM = 0.995f;

  /** Beside a batch's summed gradient. It slows the rows of rare patterns. */
  private static final float EPSILON = 0.01f;

  /** The share of the steps over which the rate rises. It then falls to zero. */
  private static final double WARM_UP = 0.05;

  /**
   * A smaller error is rounded at random to this or to zero, which saves a backward pass. Always
   * dropping it would leave the model with too many blunders.
   */
  private static final double SMALL_CHANCE = 0.02;

  /** A choice, ready for the network. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
  record Example(
      Lookahead ahead,
      int[] familiarity,
      RecentMoves recent,
      int played,
      double skill,
      double weight) {}

  private final SplitMix random = new SplitMix(0);
  private final Network network = Network.random(random);
  private final NetworkPass pass = new NetworkPass(network);
  private final Network gradient = new Network();
  private final Network mean = new Network();
  private final Network meanSquare = new Network();

  /** Tells the listener the share that is done. */
  Network train(List<Example> examples, int epochs, DoubleConsumer listener)
      throws InterruptedException {
    List<Example> order = new ArrayList<>(examples);
    int batch = Math.max(SMALLEST_BATCH, Math.min(LARGEST_BATCH, order.size() / STEPS_AN_EPOCH));
    long seen = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
      for (int i = order.size() - 1; i > 0; i--) {
        Collections.swap(order, i, (int) (random.nextDouble() * (i + 1)));
      }
      for (Example example : order) {
        learn(example);
        if (++seen % batch == 0) {
          double done = seen / ((double) epochs * order.size());
          step(LEARNING_RATE * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP)));
          ParallelJobs.throwIfStopped("fitting", new Cancellation());
          listener.accept(done);
        }
      }
    }
    return network;
  }

  private void learn(Example example) {
    RecentMoves recent =
        random.nextDouble() < HIDDEN_SHARE ? RecentMoves.UNKNOWN : example.recent();
    double[] errors =
        pass.forward(example.ahead(), example.familiarity(), recent).chances(example.skill());
    // The errors must add up to zero, or all logits would drift together.
    errors[example.played()] = 0;
    double others = 0;
    for (int move = 0; move < errors.length; move++) {
      if (errors[move] < SMALL_CHANCE) {
        errors[move] = random.nextDouble() * SMALL_CHANCE < errors[move] ? SMALL_CHANCE : 0;
      }
      others += errors[move];
    }
    errors[example.played()] = -others;
    pass.backward(errors, example.skill(), example.weight(), gradient);
  }

  private void step(double rate) {
    for (int row = 0; row < network.rows.length; row++) {
      float[] weights = network.rows[row];
      float[] slopes = gradient.rows[row];
      float[] means = mean.rows[row];
      float[] squares = meanSquare.rows[row];
      float kept = (float) (1 - rate * (Network.isPattern(row) ? PATTERN_DECAY : WEIGHT_DECAY));
      float stride = (float) rate;
      for (int i = 0; i < weights.length; i++) {
        // The tiny terms keep an unused row's moments from becoming subnormal, which is slow.
        means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * slopes[i] + 1e-20f;
        squares[i] =
            SQUARES_MOMENTUM * squares[i] + (1 - SQUARES_MOMENTUM) * slopes[i] * slopes[i] + 1e-20f;
        weights[i] =
            kept * weights[i] - stride * means[i] / ((float) Math.sqrt(squares[i]) + EPSILON);
        slopes[i] = 0;
      }
    }
  }
}
