package io.github.othello4j.eval.network;

import io.github.othello4j.core.internal.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Fits a {@link PatternNetwork} to self-play shards or to game records. It streams the files, so
 * they may be far larger than the heap, and keeps one game in 32 for validation. The same inputs
 * give the same network on any machine and any number of threads. Immutable.
 *
 * <pre>{@code
 * PatternNetwork network =
 *     PatternTrainer.builder().epochs(2).build().fit(PatternNetwork.random(1), shards);
 * }</pre>
 */
public final class PatternTrainer {
  final int epochs;
  final float learningRate;
  final long seed;
  final int threads;
  final Consumer<TrainingReport> listener;

  private PatternTrainer(Builder builder) {
    this.epochs = builder.epochs;
    this.learningRate = (float) builder.learningRate;
    this.seed = builder.seed;
    this.threads = builder.threads;
    this.listener = builder.listener;
  }

  /** {@return a builder with every default} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return a network trained further}
   *
   * @param start the weights to begin with; it is not changed
   * @param files shards, or games in any format, whose positions are then labelled with the final
   *     margin and the move played. Those on another board than the network's are left out and
   *     counted.
   * @throws IOException if a file cannot be read or is damaged, which is found before training
   * @throws InterruptedException if the thread is interrupted
   * @throws IllegalArgumentException if the files hold no position to learn from
   * @throws IllegalStateException if training diverges
   */
  public PatternNetwork fit(PatternNetwork start, List<Path> files)
      throws IOException, InterruptedException {
    try {
      return new TrainingRun(this, start, files).run();
    } catch (CancellationException | ClosedByInterruptException e) {
      Thread.interrupted();
      throw new InterruptedException("training was interrupted");
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** Collects a trainer's settings. Not thread-safe. */
  public static final class Builder {
    private int epochs = 1;
    private double learningRate = 0.3;
    private long seed;
    private int threads = 1;
    private Consumer<TrainingReport> listener = report -> {};

    private Builder() {}

    /**
     * Sets how many times each position is learned from.
     *
     * @param epochs at least 1, the default
     * @return this builder
     * @throws IllegalArgumentException if it is less
     */
    public Builder epochs(int epochs) {
      this.epochs = Checks.atLeastOne("epochs", epochs);
      return this;
    }

    /**
     * Sets the first step size of the gradient descent, which then falls evenly to zero.
     *
     * @param learningRate above 0 and at most 1; by default 0.3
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

    /**
     * Sets how many threads may share the work, the caller's included. The others end with the
     * call. A run uses one for each 3.2 million positions that it learns from, and at most 16.
     *
     * @param threads 1, the default, to 256
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /**
     * Sets who hears how training goes.
     *
     * @param listener called on the caller's thread up to 20 times, the last time at the end
     * @return this builder
     */
    public Builder onReport(Consumer<TrainingReport> listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /** {@return a trainer with these settings} */
    public PatternTrainer build() {
      return new PatternTrainer(this);
    }
  }
}
