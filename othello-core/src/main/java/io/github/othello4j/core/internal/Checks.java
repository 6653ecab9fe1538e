package io.github.othello4j.core.internal;

/** Checks of arguments. Each returns the value, or throws {@link IllegalArgumentException}. */
public final class Checks {
  private static final int MAX_THREADS = 256;

  private Checks() {}

  public static int threads(int threads) {
    return inRange("threads", threads, 1, MAX_THREADS);
  }

  public static int inRange(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          what + " must be " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  public static double learningRate(double rate) {
    if (!(rate > 0 && rate <= 1)) {
      throw new IllegalArgumentException(
          "the learning rate must be above 0 and at most 1, not " + rate);
    }
    return rate;
  }

  public static double notNegative(String what, double value) {
    if (!(value >= 0)) {
      throw new IllegalArgumentException(what + " must be at least 0, not " + value);
    }
    return value;
  }

  public static int atLeastOne(String what, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(what + " must be at least 1, not " + value);
    }
    return value;
  }
}
