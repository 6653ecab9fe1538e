package io.github.othello4j.search.internal.evaluation;

/**
 * The one integer scale of the search: hundredths of a disc for estimates, with won games above
 * every estimate and lost games below. Negating a value gives the other side's.
 */
public final class ValueScale {
  public static final int DISC = 100;

  /** A game won by n discs is worth {@code WIN + n}. */
  public static final int WIN = 1_000_000_000;

  public static final int INFINITY = WIN + 1000;

  /** Beyond this many discs, estimates are stored by their logarithm. */
  private static final double LINEAR_DISCS = 1e6;

  private static final int LINEAR_VALUES = ((int) LINEAR_DISCS) * DISC;

  private ValueScale() {}

  /** The value of a finite estimate. */
  public static int ofEstimate(double discs) {
    if (Math.abs(discs) <= LINEAR_DISCS) {
      return (int) Math.rint(discs * DISC);
    }
    int size =
        LINEAR_VALUES + (int) (StrictMath.log(Math.abs(discs) / LINEAR_DISCS) * LINEAR_DISCS);
    return discs > 0 ? size : -size;
  }

  /** The value of a final margin. */
  public static int ofMargin(int margin) {
    return Integer.signum(margin) * WIN + margin;
  }

  /** Whether a value is that of a won or a lost game. */
  public static boolean isDecided(int value) {
    return Math.abs(value) >= WIN;
  }

  public static double toDiscs(int value) {
    int size = Math.abs(value);
    if (size <= LINEAR_VALUES) {
      return value / (double) DISC;
    }
    return Integer.signum(value)
        * (size >= WIN
            ? size - WIN
            : LINEAR_DISCS * StrictMath.exp((size - LINEAR_VALUES) / LINEAR_DISCS));
  }
}
