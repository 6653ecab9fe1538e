package io.github.othello4j.eval.internal.pattern.training;

import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.eval.internal.pattern.Layout;
import java.util.Arrays;

/** Squared errors, added up by phase. */
public final class PhaseErrors {
  private final double[] squares = new double[Layout.PHASES];
  private final long[] counts = new long[Layout.PHASES];

  public void add(long mover, long opponent, double error) {
    int phase = Layout.phase(mover, opponent);
    squares[phase] += error * error;
    counts[phase]++;
  }

  /** The root mean square of all errors; NaN if there are none. */
  public double overall() {
    return Math.sqrt(Arrays.stream(squares).sum() / (double) Arrays.stream(counts).sum());
  }

  /** The root mean square in the phase of a number of empty squares; NaN if there are none. */
  public double at(int empties) {
    Checks.inRange("empty squares", empties, 0, 63);
    return Math.sqrt(squares[empties / 4] / (double) counts[empties / 4]);
  }
}
