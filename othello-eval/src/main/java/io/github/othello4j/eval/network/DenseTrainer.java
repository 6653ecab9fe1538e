package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.internal.dense.DenseGradient;
import io.github.othello4j.eval.internal.dense.DenseLayers;
import io.github.othello4j.eval.internal.dense.DenseModel;
import java.util.Arrays;
import java.util.Random;

/**
 * Fits a {@link DenseNetwork} to labelled positions by back-propagation: squared error, shuffled
 * batches and Adam (Kingma and Ba, 2015). It holds the positions in memory and works on the
 * caller's thread. The same calls give the same network. Not thread-safe.
 *
 * <pre>{@code
 * DenseTrainer trainer = DenseTrainer.of(DenseNetwork.random(seed, 64, 32), seed);
 * trainer.add(position, 1); // the side to move went on to win
 * for (int epoch = 0; epoch < 20; epoch++) {
 *   double error = trainer.epoch(100, 0.001);
 * }
 * trainer.network().save(file);
 * }</pre>
 */
public final class DenseTrainer {
  private static final int MOST_BATCH = 4096;
  private static final double MOST_TARGET = 1e6;
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.999f;

  /** Keeps the averages of dead units from decaying to subnormal numbers, which are slow. */
  private static final float LEAST_SLOPE = 1e-15f;

  private final DenseModel model;
  private final float[][][] means;
  private final float[][][] squares;
  private final Random random;
  private Position[] positions = new Position[1024];
  private float[] targets = new float[positions.length];
  private int size;
  private long steps;

  private DenseTrainer(DenseNetwork start, long seed) {
    this.model = start.model.copy();
    this.means = DenseLayers.zeros(DenseLayers.hiddenWidths(model.layers));
    this.squares = DenseLayers.copy(means);
    this.random = new Random(seed);
  }

  /**
   * {@return a trainer with no positions yet}
   *
   * @param start the weights to begin with; it is not changed
   * @param seed decides the order of the batches
   */
  public static DenseTrainer of(DenseNetwork start, long seed) {
    return new DenseTrainer(start, seed);
  }

  /**
   * Adds a position to learn from.
   *
   * @param position any on the 8×8 board
   * @param target its value for the side to move, usually 1 for a win, 0 for a draw, -1 for a loss
   * @throws IllegalArgumentException if the board is another, or the target is not within ±10⁶
   */
  public void add(Position position, double target) {
    if (!position.shape().equals(BoardShape.STANDARD)) {
      throw new IllegalArgumentException(
          "a dense network knows only the 8x8 board, not " + position.shape());
    }
    if (!(Math.abs(target) <= MOST_TARGET)) {
      throw new IllegalArgumentException("a target is -1e6 to 1e6, not " + target);
    }
    if (size == positions.length) {
      positions = Arrays.copyOf(positions, 2 * size);
      targets = Arrays.copyOf(targets, 2 * size);
    }
    positions[size] = position;
    targets[size++] = (float) target;
  }

  /**
   * Learns from every position once.
   *
   * @param batchSize positions for each step, 1 to 4,096
   * @param learningRate Adam's step size, above 0 and at most 1; 0.001 is usual
   * @return the mean squared error, each batch's taken before its step
   * @throws InterruptedException if the thread is interrupted; the steps so far are kept
   * @throws IllegalArgumentException if an argument is out of range
   * @throws IllegalStateException if there are no positions, or the error has overflowed
   */
  public double epoch(int batchSize, double learningRate) throws InterruptedException {
    if (batchSize < 1 || batchSize > MOST_BATCH) {
      throw new IllegalArgumentException(
          "a batch has 1 to " + MOST_BATCH + " positions, not " + batchSize);
    }
    if (!(learningRate > 0 && learningRate <= 1)) {
      throw new IllegalArgumentException(
          "the learning rate is above 0 and at most 1, not " + learningRate);
    }
    if (size == 0) {
      throw new IllegalStateException("there are no positions to learn from");
    }
    shuffle();
    DenseGradient gradient = new DenseGradient(model, Math.min(batchSize, size));
    double total = 0;
    for (int from = 0; from < size; from += batchSize) {
      if (Thread.interrupted()) {
        throw new InterruptedException("training was interrupted");
      }
      int to = Math.min(size, from + batchSize);
      double error = gradient.compute(positions, targets, from, to);
      if (!Float.isFinite((float) error)) {
        throw new IllegalStateException("training diverged: try a lower learning rate");
      }
      total += error * (to - from);
      step(gradient.slopes, learningRate);
    }
    return total / size;
  }

  /** {@return the network as it is now, which further training does not change} */
  public DenseNetwork network() {
    return new DenseNetwork(model.copy());
  }

  private void shuffle() {
    for (int last = size - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      Position position = positions[last];
      positions[last] = positions[other];
      positions[other] = position;
      float target = targets[last];
      targets[last] = targets[other];
      targets[other] = target;
    }
  }

  private void step(float[][][] slopes, double learningRate) {
    steps++;
    double warmUp =
        Math.sqrt(1 - StrictMath.pow(SQUARE_DECAY, (double) steps))
            / (1 - StrictMath.pow(MEAN_DECAY, (double) steps));
    float rate = (float) (learningRate * warmUp);
    float[][][] layers = model.layers;
    for (int layer = 0; layer < layers.length; layer++) {
      for (int row = 0; row < layers[layer].length; row++) {
        step(layers[layer][row], slopes[layer][row], means[layer][row], squares[layer][row], rate);
      }
    }
  }

  private static void step(
      float[] weights, float[] slopes, float[] means, float[] squares, float rate) {
    for (int i = 0; i < weights.length; i++) {
      float slope = slopes[i] + LEAST_SLOPE;
      float mean = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * slope;
      float square = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * slope * slope;
      means[i] = mean;
      squares[i] = square;
      weights[i] -= rate * mean / ((float) Math.sqrt(square) + 1e-8f);
    }
  }
}
