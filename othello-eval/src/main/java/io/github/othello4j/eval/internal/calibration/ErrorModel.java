package io.github.othello4j.eval.internal.calibration;

import java.nio.ByteBuffer;

/**
 * How a deep search's value, or the exact result, differs from a shallow search's: a mean and a
 * standard deviation, in discs. A depth that reaches the end of the game stands for the exact
 * result. Immutable.
 */
public final class ErrorModel {
  /** The length of {@link #features}. */
  public static final int FEATURES = 6;

  /** The number of values of {@link #offsetIndex}. */
  public static final int OFFSETS = 9;

  static final int ENCODED_BYTES = Double.BYTES * (FEATURES + OFFSETS);

  /** Measurements do not reach further, so beyond this many plies deviations stop changing. */
  private static final int MAX_PLIES = 12;

  /** Searching deeper reduces the error against the exact result more slowly, by this power. */
  private static final double EXACT_DAMPING = 0.7;

  /** No sane weight or offset is larger, and none that is smaller can overflow a deviation. */
  private static final double MAX_PARAMETER = 128;

  private final double[] weights;
  private final double[] offsets;

  // The factors of a deviation.
  private final double[] byEmpties;
  private final double[] byShallow = new double[MAX_PLIES + 1];
  private final double[] byGap = new double[MAX_PLIES + 1];
  private final double[] exactByShallow = new double[MAX_PLIES + 1];

  /**
   * Keeps the arrays.
   *
   * @param weights of the {@link #features}, whose sum is the logarithm of a deviation
   * @param offsets by {@link #offsetIndex}: the mean excess of a search's value over the static
   *     value, or over the exact result
   */
  public ErrorModel(int squares, double[] weights, double[] offsets) {
    this.weights = weights;
    this.offsets = offsets;
    this.byEmpties = new double[squares + 1];
    for (int empties = 0; empties <= squares; empties++) {
      double phase = phase(squares, empties);
      byEmpties[empties] = StrictMath.exp(weights[0] + phase * (weights[1] + phase * weights[2]));
    }
    for (int plies = 0; plies <= MAX_PLIES; plies++) {
      byShallow[plies] = StrictMath.exp(weights[3] * shallowFeature(plies));
      byGap[plies] = StrictMath.exp(weights[4] * gapFeature(plies));
      exactByShallow[plies] =
          StrictMath.exp(weights[5] + weights[3] * EXACT_DAMPING * shallowFeature(plies));
    }
  }

  /** The terms in which the logarithm of a deviation is linear. */
  public static double[] features(int squares, int empties, int shallow, int deep) {
    double phase = phase(squares, empties);
    return deep >= empties
        ? new double[] {0, 0, 0, EXACT_DAMPING * shallowFeature(shallow), 0, 1}
        : new double[] {
          1, phase, phase * phase, shallowFeature(shallow), gapFeature(deep - shallow), 0
        };
  }

  /** From -1 on a full board to 1 on an empty one. */
  private static double phase(int squares, int empties) {
    return 2.0 * empties / squares - 1;
  }

  /** Each further ply of the shallow search helps less than the one before. */
  private static double shallowFeature(int plies) {
    return StrictMath.log(1 + Math.min(plies, MAX_PLIES) / 4.0);
  }

  private static double gapFeature(int plies) {
    return StrictMath.log(Math.max(1, Math.min(plies, MAX_PLIES)) / 4.0);
  }

  /**
   * The odd-even effect: offsets go by depth 0, odd or even, and in the midgame by the empties'
   * parity.
   */
  public static int offsetIndex(int empties, int depth, boolean overExact) {
    return 3 * (overExact ? 2 : empties & 1) + (depth == 0 ? 0 : 2 - (depth & 1));
  }

  public double mean(int empties, int shallow, int deep) {
    return deep >= empties
        ? -offsets[offsetIndex(empties, shallow, true)]
        : offsets[offsetIndex(empties, deep, false)]
            - offsets[offsetIndex(empties, shallow, false)];
  }

  public double deviation(int empties, int shallow, int deep) {
    int plies = Math.min(shallow, MAX_PLIES);
    return deep >= empties
        ? exactByShallow[plies]
        : byEmpties[empties] * byShallow[plies] * byGap[Math.min(deep - shallow, MAX_PLIES)];
  }

  void encode(ByteBuffer out) {
    for (double weight : weights) {
      out.putDouble(weight);
    }
    for (double offset : offsets) {
      out.putDouble(offset);
    }
  }

  static ErrorModel decode(int squares, ByteBuffer in) {
    return new ErrorModel(squares, parameters(FEATURES, in), parameters(OFFSETS, in));
  }

  private static double[] parameters(int count, ByteBuffer in) {
    double[] parameters = new double[count];
    for (int i = 0; i < count; i++) {
      parameters[i] = in.getDouble();
      if (!(Math.abs(parameters[i]) <= MAX_PARAMETER)) {
        throw new IllegalArgumentException("a parameter of its errors is " + parameters[i]);
      }
    }
    return parameters;
  }
}
