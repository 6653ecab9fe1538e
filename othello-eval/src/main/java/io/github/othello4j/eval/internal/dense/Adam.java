package io.github.othello4j.eval.internal.dense;

/** Gradient descent with a step size for each weight (Kingma and Ba, 2015). Not thread-safe. */
public final class Adam {
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.999f;

  /** Keeps the averages of dead units from decaying to subnormal numbers, which are slow. */
  private static final float MIN_SLOPE = 1e-15f;

  private final float[][][] layers;
  private final float[][][] means;
  private final float[][][] squares;
  private final double learningRate;
  private long steps;

  /** The layers are changed in place. */
  public Adam(float[][][] layers, double learningRate) {
    this.layers = layers;
    this.means = DenseLayers.zeros(DenseLayers.hiddenWidths(layers));
    this.squares = DenseLayers.copy(means);
    this.learningRate = learningRate;
  }

  /** Moves every weight, given the derivative of the error by each. */
  public void step(float[][][] slopes) {
    steps++;
    double warmUp =
        Math.sqrt(1 - StrictMath.pow(SQUARE_DECAY, (double) steps))
            / (1 - StrictMath.pow(MEAN_DECAY, (double) steps));
    float rate = (float) (learningRate * warmUp);
    for (int layer = 0; layer < layers.length; layer++) {
      for (int row = 0; row < layers[layer].length; row++) {
        stepRow(
            layers[layer][row], slopes[layer][row], means[layer][row], squares[layer][row], rate);
      }
    }
  }

  private static void stepRow(
      float[] weights, float[] slopes, float[] means, float[] squares, float rate) {
    for (int i = 0; i < weights.length; i++) {
      float slope = slopes[i] + MIN_SLOPE;
      float mean = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * slope;
      float square = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * slope * slope;
      means[i] = mean;
      squares[i] = square;
      weights[i] -= rate * mean / ((float) Math.sqrt(square) + 1e-8f);
    }
  }
}
