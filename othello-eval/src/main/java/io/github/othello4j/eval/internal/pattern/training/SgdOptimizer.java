package io.github.othello4j.eval.internal.pattern.training;

import static io.github.othello4j.eval.internal.pattern.Layout.CONTEXTS;
import static io.github.othello4j.eval.internal.pattern.Layout.VIEWS;

import io.github.othello4j.eval.internal.samples.SampleBuffer;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Mini-batch gradient descent on a {@link FloatNetwork}. Threads first share the positions of a
 * batch, to find their steps, and then the tables, to apply them. Each weight so gets its steps
 * from one thread and in the batch's order, and the result does not depend on the threads.
 */
public final class SgdOptimizer {
  /** The delta of the Huber loss, in discs. Larger errors are mostly noise in the label. */
  static final float HUBER_DELTA = 8;

  /**
   * Games are decided in close positions, so beyond a lead of this share of the board they count
   * less, unless a wipe-out was missed: +0.2 discs a game (±0.2, in 6,000 games).
   */
  private static final float CLOSE_SHARE = 0.25f;

  private static final float LOPSIDED_WEIGHT = 0.15f;

  /** Every position of a phase moves its head, so a head takes small steps. */
  static final float HEAD_RATE = 0.005f;

  /** The positions that a thread takes at a time. */
  public static final int CHUNK = 16;

  /** The policy costs a forward pass for each move and has few weights, so it sees a sample. */
  private static final int POLICY_ONE_IN = 61;

  /** Above this frequency, a row's learning rate falls as 1 / sqrt(frequency). */
  private static final double RARE_SHARE = 0.00005;

  /** Bounds the sum of a row's rates over a batch, whose steps do not see each other. */
  private static final double MAX_BATCH_RATE = 0.05;

  private static final int FREQUENCY_POSITIONS = 200_000;

  private final FloatNetwork network;
  private final Workers workers;
  private final PolicyHead policy;
  private final float learningRate;
  private final float[] rowRates;

  /** A layer, an error in discs and a step for each position of the batch. */
  private final HiddenLayer[] layers;

  private final float[] errors;
  private final float[] steps;

  public SgdOptimizer(FloatNetwork network, int batchSize, float learningRate, Workers workers) {
    this(network, batchSize, learningRate, workers, HiddenLayer::of);
  }

  SgdOptimizer(
      FloatNetwork network,
      int batchSize,
      float learningRate,
      Workers workers,
      Function<FloatNetwork, HiddenLayer> newLayer) {
    this.network = network;
    this.workers = workers;
    this.policy = new PolicyHead(network, newLayer.apply(network));
    this.learningRate = learningRate;
    this.rowRates = new float[network.layout.rows()];
    this.layers = new HiddenLayer[batchSize];
    this.errors = new float[batchSize];
    this.steps = new float[batchSize];
    Arrays.setAll(layers, slot -> newLayer.apply(network));
    Arrays.fill(rowRates, 1);
  }

  public int batchSize() {
    return layers.length;
  }

  /** Sets each row's learning rate from its frequency in a sample: rare rows learn faster. */
  public void initRowRates(SampleBuffer typical) {
    int count = Math.min(typical.size(), FREQUENCY_POSITIONS);
    int[] uses = new int[rowRates.length];
    HiddenLayer layer = layers[0];
    for (int i = 0; i < count; i++) {
      layer.select(typical.mover(i), typical.opponent(i));
      for (int k = 0; k < layer.rows.length; k++) {
        uses[layer.rows[k]] += k < CONTEXTS ? VIEWS * VIEWS : 1;
      }
    }
    // Views that repeat each other multiply a step and its effect.
    int repeats = VIEWS / network.layout.board.symmetries().size();
    for (int row = 0; row < uses.length; row++) {
      double share = Math.max(1, uses[row]) / (double) count;
      double stable = MAX_BATCH_RATE / (learningRate * layers.length * share);
      rowRates[row] =
          (float) Math.min(Math.min(1, stable), Math.sqrt(repeats * RARE_SHARE / share)) / repeats;
    }
  }

  /**
   * Takes one step on a range of samples, no longer than a batch.
   *
   * @param schedule the share of the learning rate to use
   * @param before gets each error as it was before the step
   */
  public void learn(SampleBuffer samples, int from, int to, float schedule, PhaseErrors before) {
    int size = to - from;
    workers.forEach(
        1 + (size + CHUNK - 1) / CHUNK,
        task -> {
          if (task == 0) {
            learnPolicy(samples, from, to, schedule);
          } else {
            for (int slot = (task - 1) * CHUNK; slot < Math.min(size, task * CHUNK); slot++) {
              findStep(slot, samples, from + slot, learningRate * schedule);
            }
          }
        });
    int tables = network.layout.tables();
    workers.forEach(
        tables + 1,
        task -> {
          if (task < tables) {
            stepTable(task, size);
          } else {
            stepContextsAndHeads(size);
          }
        });
    for (int i = from; i < to; i++) {
      before.add(
          network.layout.emptiesRow(samples.mover(i), samples.opponent(i)), errors[i - from]);
    }
  }

  private void learnPolicy(SampleBuffer samples, int from, int to, float schedule) {
    for (int i = from + Math.floorMod(-from, POLICY_ONE_IN); i < to; i += POLICY_ONE_IN) {
      policy.learn(samples.mover(i), samples.opponent(i), samples.bestSquare(i), schedule);
    }
  }

  private void findStep(int slot, SampleBuffer samples, int index, float rate) {
    HiddenLayer layer = layers[slot];
    float label = samples.discs(index);
    float value = value(layer, samples.mover(index), samples.opponent(index));
    int squares = Long.bitCount(network.layout.squares);
    boolean wipeOut = Math.abs(label) >= squares - 2;
    // Any value beyond the whole board is right for a wipe-out. Pulling it back flattens the rest.
    float error = wipeOut && (value - label) * label > 0 ? 0 : value - label;
    float weight = wipeOut && value * label < 0 ? 1 : weight(value / (CLOSE_SHARE * squares));
    errors[slot] = error;
    steps[slot] =
        -rate * weight * Math.max(-HUBER_DELTA, Math.min(HUBER_DELTA, error)) / FloatNetwork.DISCS;
    layer.backward(network.heads, valueHead(layer), steps[slot]);
  }

  /** It goes by the network's value, since a weight by the label would bias the fit. */
  private static float weight(float lead) {
    return LOPSIDED_WEIGHT + (1 - LOPSIDED_WEIGHT) / (1 + lead * lead * lead * lead);
  }

  private void stepTable(int table, int size) {
    for (int slot = 0; slot < size; slot++) {
      for (int view = 0; view < VIEWS; view++) {
        layers[slot].move(CONTEXTS + table * VIEWS + view, view, rowRates);
      }
    }
  }

  private void stepContextsAndHeads(int size) {
    for (int slot = 0; slot < size; slot++) {
      HiddenLayer layer = layers[slot];
      for (int context = 0; context < CONTEXTS; context++) {
        layer.move(context, VIEWS, rowRates);
      }
      network.addToHead(valueHead(layer), layer.activations, steps[slot] * HEAD_RATE);
    }
  }

  /** The value in discs. */
  public float value(long mover, long opponent) {
    return value(layers[0], mover, opponent);
  }

  private float value(HiddenLayer layer, long mover, long opponent) {
    layer.select(mover, opponent);
    layer.forward();
    return FloatNetwork.DISCS * network.dot(valueHead(layer), layer.activations);
  }

  private int valueHead(HiddenLayer layer) {
    return layer.phase * network.layout.headSize();
  }

  /** Whether the policy gives no other move a higher chance than a square. */
  public boolean prefers(long mover, long opponent, int square) {
    return policy.prefers(mover, opponent, square);
  }
}
