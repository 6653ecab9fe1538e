package io.github.othello4j.eval.internal.calibration;

import java.nio.ByteBuffer;

/**
 * A rising, piecewise linear map from an evaluator's values to discs. Its first and last segments
 * go on without end. Immutable.
 */
public final class ValueMap {
  private static final int MAX_KNOTS = 64;

  private final double[] values;
  private final double[] discs;

  /** In discs for each {@link #halfGap}. */
  private final double[] slopes;

  /**
   * Keeps the arrays, which give two or more knots.
   *
   * @throws IllegalArgumentException unless both are finite and strictly rising
   */
  public ValueMap(double[] values, double[] discs) {
    this.values = values;
    this.discs = discs;
    this.slopes = new double[values.length - 1];
    for (int i = 0; i < slopes.length; i++) {
      if (!rises(values, i) || !rises(discs, i)) {
        throw new IllegalArgumentException("a map of values to discs does not rise");
      }
      slopes[i] =
          Math.min((discs[i + 1] - discs[i]) / halfGap(values[i], values[i + 1]), Double.MAX_VALUE);
    }
  }

  /** The whole gap between two finite values may overflow. */
  private static double halfGap(double from, double to) {
    return 0.5 * to - 0.5 * from;
  }

  private static boolean rises(double[] knots, int at) {
    return knots[at] < knots[at + 1]
        && Double.isFinite(knots[at])
        && Double.isFinite(knots[at + 1]);
  }

  /** The map that only divides. */
  public static ValueMap linear(double unitsPerDisc) {
    return new ValueMap(new double[] {0, unitsPerDisc}, new double[] {0, 1});
  }

  /** Whether this only divides, and so was fitted to no values. */
  public boolean isLinear() {
    return values.length == 2 && values[0] == 0 && discs[0] == 0 && discs[1] == 1;
  }

  /** The value of the first knot. */
  public double first() {
    return values[0];
  }

  /** The value of the last knot. */
  public double last() {
    return values[values.length - 1];
  }

  public double discs(double value) {
    // A binary search with a fixed number of steps, which compiles to conditional moves.
    int segment = 0;
    for (int span = slopes.length; span > 1; span -= span / 2) {
      int probe = segment + span / 2;
      segment = value >= values[probe] ? probe : segment;
    }
    return discs[segment] + halfGap(values[segment], value) * slopes[segment];
  }

  int encodedBytes() {
    return Integer.BYTES + 2 * Double.BYTES * values.length;
  }

  void encode(ByteBuffer out) {
    out.putInt(values.length);
    for (int i = 0; i < values.length; i++) {
      out.putDouble(values[i]).putDouble(discs[i]);
    }
  }

  static ValueMap decode(ByteBuffer in) {
    int knots = in.getInt();
    if (knots < 2 || knots > MAX_KNOTS) {
      throw new IllegalArgumentException("it claims a map of " + knots + " points");
    }
    double[] values = new double[knots];
    double[] discs = new double[knots];
    for (int i = 0; i < knots; i++) {
      values[i] = in.getDouble();
      discs[i] = in.getDouble();
    }
    return new ValueMap(values, discs);
  }
}
