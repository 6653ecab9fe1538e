package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.core.Position;
import java.util.Arrays;

/**
 * Back-propagation of the mean squared error of a batch, through weights that the optimiser
 * changes.
 */
public final class DenseGradient {
  private final DenseInputs encoding;
  private final float[][][] layers;

  /** {@code [layer][output][input]}, so that going backwards is a sum of rows too. */
  private final float[][][] transposed;

  private final DenseSession[] passes;

  /** {@code [layer][sample][output]}: how the error changes with each output before its ReLU. */
  private final float[][][] deltas;

  private final float[] column;

  /** The derivative of the last batch's error by each weight. */
  public final float[][][] slopes;

  public DenseGradient(DenseModel model, int capacity) {
    this.encoding = model.encoding;
    this.layers = model.layers;
    this.slopes = DenseLayers.copy(layers);
    this.column = new float[capacity];
    this.passes = new DenseSession[capacity];
    Arrays.setAll(passes, sample -> new DenseSession(encoding, layers));
    this.transposed = new float[layers.length][][];
    this.deltas = new float[layers.length][][];
    for (int layer = 0; layer < layers.length; layer++) {
      int outputs = layers[layer][0].length;
      transposed[layer] = new float[outputs][layers[layer].length - 1];
      deltas[layer] = new float[capacity][outputs];
    }
  }

  /**
   * Fills in {@link #slopes} for samples {@code from} up to {@code to}, and returns their error.
   */
  public double compute(Position[] positions, float[] targets, int from, int to) {
    int count = to - from;
    double squares = 0;
    for (int sample = 0; sample < count; sample++) {
      Position position = positions[from + sample];
      double value =
          passes[sample].evaluate(position.mover(), position.opponent(), position.sideToMove());
      double error = value - targets[from + sample];
      squares += error * error;
      deltas[layers.length - 1][sample][0] =
          (float) (2 * error * encoding.sign(position.sideToMove()) / count);
    }
    for (int layer = layers.length - 1; layer > 0; layer--) {
      sumSlopes(layer, count);
      passBack(layer, count);
    }
    sumSlopes(0, count);
    return squares / count;
  }

  private void sumSlopes(int layer, int count) {
    for (int input = 0; input < layers[layer].length; input++) {
      for (int sample = 0; sample < count; sample++) {
        column[sample] = passes[sample].activations[layer][input];
      }
      DenseSums.combine(column, deltas[layer], count, slopes[layer][input]);
    }
  }

  private void passBack(int layer, int count) {
    float[][] rows = transposed[layer];
    for (int output = 0; output < rows.length; output++) {
      for (int input = 0; input < rows[output].length; input++) {
        rows[output][input] = layers[layer][input][output];
      }
    }
    for (int sample = 0; sample < count; sample++) {
      float[] earlier = deltas[layer - 1][sample];
      DenseSums.combine(deltas[layer][sample], rows, rows.length, earlier);
      float[] inputs = passes[sample].activations[layer];
      for (int unit = 0; unit < earlier.length; unit++) {
        // A ReLU's slope is 1 if it fired and 0 if not. A branch here would be unpredictable.
        earlier[unit] *= Integer.signum(Float.floatToRawIntBits(inputs[unit]));
      }
    }
  }
}
