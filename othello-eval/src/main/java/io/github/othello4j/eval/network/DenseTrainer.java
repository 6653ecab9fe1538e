package io.github.othello4j.eval.network;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.internal.dense.Adam;
import io.github.othello4j.eval.internal.dense.DenseGradient;
import io.github.othello4j.eval.internal.dense.DenseModel;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/**
 * Fits a {@link DenseNetwork} to labelled positions by back-propagation: squared error, shuffled
 * batches and Adam (Kingma and Ba, 2015). It holds the positions in memory and works on the
 * caller's thread. The same calls give the same network. Not thread-safe.
 *
 * <pre>{@code
 * DenseTrainer trainer = DenseTrainer.builder(DenseNetwork.random(seed, 64, 32)).build();
 * trainer.add(position, 1); // the side to move went on to win
 * for (int epoch = 0; epoch < 20; epoch++) {
 *   double error = trainer.epoch();
 * }
 * trainer.network().save(file);
 * }</pre>
 */
public final class DenseTrainer {
  private static final int MAX_BATCH = 4096;
  private static final double MAX_TARGET = 1e6;

  private final DenseModel model;
  private final Adam adam;
  private final int batchSize;
  private final Random random;
  private Position[] positions = new Position[1024];
  private float[] targets = new float[positions.length];
  private int size;

  private DenseTrainer(Builder builder) {
    this.model = builder.start.model.copy();
    this.adam = new Adam(model.layers, builder.learningRate);
    this.batchSize = builder.batchSize;
    this.random = new Random(builder.seed);
  }

  /**
   * {@return a builder with every default}
   *
   * @param start the weights to begin with; it is not changed
   */
  public static Builder builder(DenseNetwork start) {
    return new Builder(Objects.requireNonNull(start, "start"));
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
    if (!(Math.abs(target) <= MAX_TARGET)) {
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
   * @return the root-mean-square error in the targets' units, each batch's taken before its step
   * @throws InterruptedException if the thread is interrupted; the steps so far are kept
   * @throws IllegalStateException if there are no positions, or the error has overflowed
   */
  public double epoch() throws InterruptedException {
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
      adam.step(gradient.slopes);
    }
    return Math.sqrt(total / size);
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

  /** Collects a trainer's settings. Not thread-safe. */
  public static final class Builder {
    private final DenseNetwork start;
    private int batchSize = 100;
    private double learningRate = 0.001;
    private long seed;

    private Builder(DenseNetwork start) {
      this.start = start;
    }

    /**
     * Sets how many positions make one step.
     *
     * @param positions 1 to 4,096; by default 100
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder batchSize(int positions) {
      this.batchSize = Checks.inRange("the batch size", positions, 1, MAX_BATCH);
      return this;
    }

    /**
     * Sets Adam's step size.
     *
     * @param learningRate above 0 and at most 1; by default 0.001
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder learningRate(double learningRate) {
      this.learningRate = Checks.learningRate(learningRate);
      return this;
    }

    /**
     * Sets what decides the order of the positions.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** {@return a trainer with these settings, and no positions yet} */
    public DenseTrainer build() {
      return new DenseTrainer(this);
    }
  }
}
