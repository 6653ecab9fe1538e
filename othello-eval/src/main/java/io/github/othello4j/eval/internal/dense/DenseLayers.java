package io.github.othello4j.eval.internal.dense;

import java.util.Arrays;
import java.util.Random;

/**
 * The weights of a dense network, as {@code layers[layer][input][output]}. Each layer has one more
 * row than it has inputs, which holds its biases.
 */
public final class DenseLayers {
  static final int MAX_HIDDEN_LAYERS = 64;
  private static final int MAX_UNITS = 4096;
  private static final int MAX_WEIGHTS = 1 << 22;

  private DenseLayers() {}

  /**
   * The number of weights and biases of a shape.
   *
   * @throws IllegalArgumentException if the shape is out of range
   */
  static int weightCount(int[] hidden) {
    if (hidden.length > MAX_HIDDEN_LAYERS) {
      throw new IllegalArgumentException(
          "a dense network has at most "
              + MAX_HIDDEN_LAYERS
              + " hidden layers, not "
              + hidden.length);
    }
    int count = 0;
    int inputs = DenseInputs.COUNT;
    for (int units : hidden) {
      if (units < 1 || units > MAX_UNITS) {
        throw new IllegalArgumentException(
            "a hidden layer has 1 to " + MAX_UNITS + " units, not " + units);
      }
      count += (inputs + 1) * units;
      inputs = units;
    }
    count += inputs + 1;
    if (count > MAX_WEIGHTS) {
      throw new IllegalArgumentException(
          "a dense network has at most " + MAX_WEIGHTS + " weights, not " + count);
    }
    return count;
  }

  public static float[][][] zeros(int[] hidden) {
    weightCount(hidden);
    float[][][] layers = new float[hidden.length + 1][][];
    for (int layer = 0; layer < layers.length; layer++) {
      int inputs = layer == 0 ? DenseInputs.COUNT : hidden[layer - 1];
      layers[layer] = new float[inputs + 1][layer < hidden.length ? hidden[layer] : 1];
    }
    return layers;
  }

  public static int[] hiddenWidths(float[][][] layers) {
    return Arrays.stream(layers, 0, layers.length - 1).mapToInt(rows -> rows[0].length).toArray();
  }

  public static float[][][] copy(float[][][] layers) {
    return Arrays.stream(layers)
        .map(rows -> Arrays.stream(rows).map(float[]::clone).toArray(float[][]::new))
        .toArray(float[][][]::new);
  }

  /** Moves every weight a share of the way to that of another network, in place. */
  public static void moveTowards(float[][][] layers, float[][][] target, double share) {
    for (int layer = 0; layer < layers.length; layer++) {
      for (int input = 0; input < layers[layer].length; input++) {
        float[] row = layers[layer][input];
        for (int unit = 0; unit < row.length; unit++) {
          row[unit] = (float) ((1 - share) * row[unit] + share * target[layer][input][unit]);
        }
      }
    }
  }

  /** Adds normal noise of deviation {@code strength / sqrt(rows)} to every layer, in place. */
  public static void addNoise(float[][][] layers, double strength, long seed) {
    Random random = new Random(seed); // Its algorithm is specified, so every JDK agrees.
    for (float[][] rows : layers) {
      double deviation = strength / Math.sqrt(rows.length);
      for (float[] row : rows) {
        for (int unit = 0; unit < row.length; unit++) {
          row[unit] += (float) (deviation * random.nextGaussian());
        }
      }
    }
  }
}
