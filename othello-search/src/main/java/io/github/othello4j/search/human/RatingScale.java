package io.github.othello4j.search.human;

import java.util.Arrays;

/** The ratings that a model knows. Inside the model a rating is a skill, from -1 to 1. */
record RatingScale(int min, int max) {
  /** One rating in so many is left outside at each end, so that an outlier cannot stretch it. */
  private static final int TAIL = 400;

  /** A rating this many interquartile ranges beyond the quartiles is a typo. */
  private static final int FAR_OUT = 6;

  RatingScale {
    if (min >= max) {
      throw new IllegalArgumentException("the ratings must differ, but nearly all are " + min);
    }
  }

  /**
   * The range of nearly all of some ratings, widened to round numbers.
   *
   * @throws IllegalArgumentException if one of its ends is far from all the rest
   */
  static RatingScale covering(int[] ratings) {
    int[] sorted = ratings.clone();
    Arrays.sort(sorted);
    int tail = sorted.length / TAIL;
    RatingScale exact = new RatingScale(sorted[tail], sorted[sorted.length - 1 - tail]);
    int lower = sorted[sorted.length / 4];
    int upper = sorted[sorted.length * 3 / 4];
    long reach = FAR_OUT * Math.max((long) upper - lower, Math.abs(upper / 4));
    if (exact.max > upper + reach || exact.min < lower - reach) {
      throw new IllegalArgumentException(
          "the rating "
              + (exact.max > upper + reach ? exact.max : exact.min)
              + " is far from the rest, half of which lie from "
              + lower
              + " to "
              + upper
              + ": correct it or leave it out");
    }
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
