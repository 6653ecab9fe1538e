package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.internal.Checks;
import java.util.Arrays;

/** Errors, added up by the number of empty squares. */
public final class PhaseErrors {
  private static final int PHASE_LENGTH = 4;

  private final double[] sums = new double[64];
  private final double[] squares = new double[64];
  private final double[] counts = new double[64];

  public void add(int empties, double error) {
    sums[empties] += error;
    squares[empties] += error * error;
    counts[empties]++;
  }

  /** The root mean square of all errors; NaN if there are none. */
  public double overall() {
    return rootMeanSquare(0, 64);
  }

  /** The root mean square in the phase of a number of empty squares; NaN if there are none. */
  public double at(int empties) {
    int from = checked(empties) / PHASE_LENGTH * PHASE_LENGTH;
    return rootMeanSquare(from, from + PHASE_LENGTH);
  }

  /** The mean error at exactly a number of empty squares; NaN if there are none. */
  public double bias(int empties) {
    return sums[checked(empties)] / counts[empties];
  }

  private double rootMeanSquare(int from, int to) {
    return Math.sqrt(
        Arrays.stream(squares, from, to).sum() / Arrays.stream(counts, from, to).sum());
  }

  private static int checked(int empties) {
    return Checks.inRange("empty squares", empties, 0, 63);
  }
}
