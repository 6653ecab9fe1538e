package io.github.othello4j.eval.internal.dense;

import io.github.othello4j.eval.internal.Vectors;
import java.util.Arrays;

/**
 * A weighted sum of rows, which is all the arithmetic of a dense layer: forwards, backwards and for
 * its gradient. Nothing is added across a row, so any vector width gives the same bits.
 */
final class DenseSums {
  private DenseSums() {}

  /** Sets the start of {@code sum} to the first {@code count} rows, each times its scale. */
  static void combine(float[] scales, float[][] rows, int count, float[] sum) {
    if (Vectors.isEnabled()) {
      DenseVectorSums.combine(scales, rows, count, sum);
    } else {
      combinePlainly(scales, rows, count, sum);
    }
  }

  /** Each row is an array of its own: the JIT vectorises a loop only if its indices are equal. */
  static void combinePlainly(float[] scales, float[][] rows, int count, float[] sum) {
    Arrays.fill(sum, 0, rows[0].length, 0);
    for (int i = 0; i < count; i++) {
      float scale = scales[i];
      if (scale != 0) {
        float[] row = rows[i];
        for (int j = 0; j < row.length; j++) {
          sum[j] += scale * row[j];
        }
      }
    }
  }
}
