package io.github.othello4j.eval.internal.dense;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link DenseSums} on the Vector API, which keeps the sums in registers. */
final class DenseVectorSums {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_256;
  private static final int LANES = 8;

  private DenseVectorSums() {}

  static void combine(float[] scales, float[][] rows, int count, float[] sum) {
    int width = rows[0].length;
    int column = 0;
    for (; column + 4 * LANES <= width; column += 4 * LANES) {
      combineFourVectors(scales, rows, count, sum, column);
    }
    for (; column + LANES <= width; column += LANES) {
      combineOneVector(scales, rows, count, sum, column);
    }
    for (; column < width; column++) {
      float total = 0;
      for (int i = 0; i < count; i++) {
        total += scales[i] * rows[i][column];
      }
      sum[column] = total;
    }
  }

  // No fused multiply-add here: it rounds differently from the plain loop.
  private static void combineFourVectors(
      float[] scales, float[][] rows, int count, float[] sum, int column) {
    FloatVector first = FloatVector.zero(SPECIES);
    FloatVector second = first;
    FloatVector third = first;
    FloatVector fourth = first;
    for (int i = 0; i < count; i++) {
      FloatVector scale = FloatVector.broadcast(SPECIES, scales[i]);
      float[] row = rows[i];
      first = first.add(FloatVector.fromArray(SPECIES, row, column).mul(scale));
      second = second.add(FloatVector.fromArray(SPECIES, row, column + LANES).mul(scale));
      third = third.add(FloatVector.fromArray(SPECIES, row, column + 2 * LANES).mul(scale));
      fourth = fourth.add(FloatVector.fromArray(SPECIES, row, column + 3 * LANES).mul(scale));
    }
    first.intoArray(sum, column);
    second.intoArray(sum, column + LANES);
    third.intoArray(sum, column + 2 * LANES);
    fourth.intoArray(sum, column + 3 * LANES);
  }

  private static void combineOneVector(
      float[] scales, float[][] rows, int count, float[] sum, int column) {
    FloatVector total = FloatVector.zero(SPECIES);
    for (int i = 0; i < count; i++) {
      total = total.add(FloatVector.fromArray(SPECIES, rows[i], column).mul(scales[i]));
    }
    total.intoArray(sum, column);
  }
}
