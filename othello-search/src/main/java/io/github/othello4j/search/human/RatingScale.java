package io.github.othello4j.search.human;

import java.util.Arrays;

/** The ratings that a model knows. Inside the model a rating is a skill, from -1 to 1. */
record RatingScale(int min, int max) {
  /** One rating in so many is left outside at each end, so that an outlier cannot stretch it. */
  private static final int TAIL = 400;

  RatingScale {
    if (min >= max) {
      throw new IllegalArgumentException("the ratings must differ, but nearly all are " + min);
    }
  }

  /** The range of nearly all of some ratings, widened to round numbers. */
  static RatingScale covering(int[] ratings) {
    int[] sorted = ratings.clone();
    Arrays.sort(sorted);
    int tail = sorted.length / TAIL;
    RatingScale exact = new RatingScale(sorted[tail], sorted[sorted.length - 1 - tail]);
    int step = exact.roundStep(10);
    return new RatingScale(
        Math.floorDiv(exact.min, step) * step, -Math.floorDiv(-exact.max, step) * step);
  }

  /** The largest power of ten that divides the range into at least so many parts. */
  private int roundStep(int parts) {
    int step = 1;
    while (10L * step * parts <= (long) max - min) {
      step *= 10;
    }
    return step;
  }

  /** A rating outside the range counts as its end. */
  double skill(int rating) {
    return Math.max(-1, Math.min(1, 2 * ((double) rating - min) / ((double) max - min) - 1));
  }

  /** Rounded to about a hundredth of the range or less, since no estimate is finer. */
  int rating(double skill) {
    int step = roundStep(100);
    return step * (int) Math.rint((min + (skill + 1) / 2 * ((double) max - min)) / step);
  }
}
