package io.github.othello4j.search.internal.mcts;

import java.util.Arrays;

/** Draws a move by its visits. */
public final class Temperature {
  private Temperature() {}

  /**
   * The index of a move, drawn in proportion to visits^(1 / temperature).
   *
   * @param visits not all zero
   * @param temperature above 0
   * @param uniform a random number from 0 up to 1
   */
  public static int draw(long[] visits, double temperature, double uniform) {
    double most = (double) Arrays.stream(visits).max().getAsLong();
    double[] sums = new double[visits.length];
    double total = 0;
    for (int i = 0; i < visits.length; i++) {
      // Dividing first keeps a low temperature from overflowing.
      total += visits[i] == most ? 1 : StrictMath.pow(visits[i] / most, 1 / temperature);
      sums[i] = total;
    }
    int drawn = 0;
    while (sums[drawn] <= uniform * total) {
      drawn++;
    }
    return drawn;
  }
}
