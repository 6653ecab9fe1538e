package io.github.othello4j.search.internal.evaluation;

import io.github.othello4j.core.Side;
import java.util.Arrays;

/** Distinct positions for one call of the evaluator, and its answers. One thread reuses it. */
public final class Batch {
  final long[] movers;
  final long[] opponents;
  final Side[] sides;
  final double[] raw;
  final int[] values;
  final double[][] priors;
  private final long[] legal;
  private int size;

  public Batch(int capacity) {
    movers = new long[capacity];
    opponents = new long[capacity];
    sides = new Side[capacity];
    raw = new double[capacity];
    values = new int[capacity];
    priors = new double[capacity][64];
    legal = new long[capacity];
  }

  /** Adds a position with its legal squares, unless it is there already, and returns its index. */
  public int add(long mover, long opponent, Side side, long squares) {
    for (int i = 0; i < size; i++) {
      if (movers[i] == mover && opponents[i] == opponent && sides[i] == side) {
        return i;
      }
    }
    movers[size] = mover;
    opponents[size] = opponent;
    sides[size] = side;
    legal[size] = squares;
    raw[size] = Double.NaN; // A value that the session fails to fill in is an error.
    Arrays.fill(priors[size], 0);
    return size++;
  }

  public void clear() {
    size = 0;
  }

  public int size() {
    return size;
  }

  public long mover(int i) {
    return movers[i];
  }

  public long opponent(int i) {
    return opponents[i];
  }

  public Side side(int i) {
    return sides[i];
  }

  public long legal(int i) {
    return legal[i];
  }

  /** The estimate, on the scale of {@link ValueScale}. */
  public int value(int i) {
    return values[i];
  }

  /** Whether the session gave priors with the value. */
  public boolean hasPriors(int i) {
    for (long rest = legal[i]; rest != 0; rest &= rest - 1) {
      if (priors[i][Long.numberOfTrailingZeros(rest)] != 0) {
        return true;
      }
    }
    return false;
  }

  /** By square. If there are any, those of the legal squares add up to one. */
  public double[] priors(int i) {
    return priors[i];
  }
}
