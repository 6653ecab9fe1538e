package io.github.othello4j.eval.internal.dense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("kernel")
class DenseGradientTest {
  private static final float NUDGE = 1f / 2048;
  private static final Position[] POSITIONS =
      Game.parse("c4e3f4c3f5g4e2f2b2b4g3c2a4g5d2a2c1h4h5c5b5d6e7g6e6")
          .positions()
          .subList(20, 25)
          .toArray(Position[]::new);
  private static final float[] TARGETS = {1, -1, 0, -1, 1};

  @ParameterizedTest
  @EnumSource(DenseInputs.class)
  void everySlopeMatchesACentralDifference(DenseInputs encoding) {
    DenseModel model = new DenseModel(encoding, DenseLayers.zeros(new int[] {9, 6, 5}));
    DenseLayers.addNoise(model.layers, 1.5, 3);
    DenseGradient gradient = new DenseGradient(model, POSITIONS.length);
    assertThat(gradient.compute(POSITIONS, TARGETS, 0, POSITIONS.length))
        .isCloseTo(error(model), within(1e-9));

    for (int layer = 0; layer < model.layers.length; layer++) {
      double steepest = 0;
      for (int input = 0; input < model.layers[layer].length; input++) {
        float[] row = model.layers[layer][input];
        for (int unit = 0; unit < row.length; unit++) {
          double expected = centralDifference(model, row, unit);
          steepest = Math.max(steepest, Math.abs(expected));
          assertThat((double) gradient.slopes[layer][input][unit])
              .as("layer %s, input %s, unit %s", layer, input, unit)
              .isCloseTo(expected, within(0.002));
        }
      }
      assertThat(steepest).as("layer %s is alive", layer).isGreaterThan(0.1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 9, 31, 32, 33, 75})
  void theKernelInUseGivesTheBitsOfThePlainLoop(int width) {
    Random random = new Random(width);
    float[] scales = new float[13];
    float[][] rows = new float[scales.length][width];
    for (int i = 0; i < scales.length; i++) {
      scales[i] = i % 3 == 0 ? 0 : (float) random.nextGaussian();
      for (int j = 0; j < width; j++) {
        rows[i][j] = (float) random.nextGaussian();
      }
    }
    float[] expected = new float[width + 1];
    float[] actual = new float[width + 1];
    DenseSums.combinePlainly(scales, rows, scales.length, expected);
    DenseSums.combine(scales, rows, scales.length, actual);
    assertThat(actual).isEqualTo(expected);
  }

  private static double centralDifference(DenseModel model, float[] row, int unit) {
    float weight = row[unit];
    row[unit] = weight + NUDGE;
    double above = error(model);
    row[unit] = weight - NUDGE;
    double below = error(model);
    row[unit] = weight;
    return (above - below) / (2 * NUDGE);
  }

  private static double error(DenseModel model) {
    double squares = 0;
    for (int i = 0; i < POSITIONS.length; i++) {
      squares += Math.pow(model.evaluate(POSITIONS[i]) - TARGETS[i], 2);
    }
    return squares / POSITIONS.length;
  }
}
