package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.eval.internal.io.FileContainer;
import java.nio.ByteBuffer;

/**
 * The content of a dense network's file, in 32-bit numbers: the kind of inputs (0 signed, 1
 * digits), the number of hidden layers, their widths, and the floats of {@link DenseLayers}.
 */
public final class DenseFile {
  private DenseFile() {}

  public static ByteBuffer encode(DenseModel model) {
    int[] hidden = DenseLayers.hiddenWidths(model.layers);
    ByteBuffer content =
        FileContainer.buffer(Float.BYTES * (2 + hidden.length + DenseLayers.weightCount(hidden)));
    content.putInt(model.encoding == DenseInputs.SIGNED ? 0 : 1).putInt(hidden.length);
    for (int units : hidden) {
      content.putInt(units);
    }
    for (float[][] rows : model.layers) {
      for (float[] row : rows) {
        for (float weight : row) {
          content.putFloat(weight);
        }
      }
    }
    return content;
  }

  public static DenseModel decode(ByteBuffer content) {
    int inputs = content.getInt();
    if (inputs != 0 && inputs != 1) {
      throw new IllegalArgumentException("its kind of inputs, " + inputs + ", is unknown");
    }
    float[][][] layers = DenseLayers.zeros(hiddenWidths(content));
    for (float[][] rows : layers) {
      for (float[] row : rows) {
        for (int unit = 0; unit < row.length; unit++) {
          row[unit] = content.getFloat();
          if (!Float.isFinite(row[unit])) {
            throw new IllegalArgumentException("a weight is " + row[unit]);
          }
        }
      }
    }
    return new DenseModel(inputs == 0 ? DenseInputs.SIGNED : DenseInputs.DIGITS, layers);
  }

  private static int[] hiddenWidths(ByteBuffer content) {
    int count = content.getInt();
    if (count < 0 || count > DenseLayers.MAX_HIDDEN_LAYERS) {
      throw new IllegalArgumentException("it claims " + count + " hidden layers");
    }
    int[] hidden = new int[count];
    for (int layer = 0; layer < count; layer++) {
      hidden[layer] = content.getInt();
    }
    return hidden;
  }
}
