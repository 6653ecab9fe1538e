package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.core.Side;
import io.github.othello4j.eval.EvaluatorSession;

/** The forward pass of a dense network. It keeps every layer's inputs, for back-propagation. */
final class DenseSession implements EvaluatorSession {
  private final DenseInputs encoding;
  private final float[][][] layers;

  /** The inputs of each layer, ended by a 1 for its biases; and last, the output. */
  final float[][] activations;

  DenseSession(DenseInputs encoding, float[][][] layers) {
    this.encoding = encoding;
    this.layers = layers;
    this.activations = new float[layers.length + 1][];
    for (int layer = 0; layer < layers.length; layer++) {
      activations[layer] = new float[layers[layer].length];
      activations[layer][layers[layer].length - 1] = 1;
    }
    activations[layers.length] = new float[1];
  }

  @Override
  public double evaluate(long mover, long opponent, Side side) {
    encoding.encode(mover, opponent, side, activations[0]);
    for (int layer = 0; layer < layers.length; layer++) {
      float[] outputs = activations[layer + 1];
      DenseSums.combine(activations[layer], layers[layer], layers[layer].length, outputs);
      // ReLU. The last entry is the biases' 1 or the network's output, and stays as it is.
      for (int unit = 0; unit < outputs.length - 1; unit++) {
        outputs[unit] = Math.max(0, outputs[unit]);
      }
    }
    return encoding.sign(side) * activations[layers.length][0];
  }
}
