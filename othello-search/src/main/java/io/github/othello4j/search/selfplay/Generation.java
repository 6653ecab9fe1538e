package io.github.othello4j.search.selfplay;

import java.nio.ByteBuffer;

/** What one round of {@link Learning} did. Immutable. */
public final class Generation {
  static final int ENCODED_BYTES = 2 * Integer.BYTES + 3 * Double.BYTES;

  private final int number;
  private final int games;
  private final double trainingError;
  private final double validationError;
  private final double pointShare;

  Generation(
      int number, int games, double trainingError, double validationError, double pointShare) {
    this.number = number;
    this.games = games;
    this.trainingError = trainingError;
    this.validationError = validationError;
    this.pointShare = pointShare;
  }

  static Generation decode(ByteBuffer in) {
    return new Generation(in.getInt(), in.getInt(), in.getDouble(), in.getDouble(), in.getDouble());
  }

  void encode(ByteBuffer out) {
    out.putInt(number).putInt(games);
    out.putDouble(trainingError).putDouble(validationError).putDouble(pointShare);
  }

  /** {@return its number, from 1} */
  public int number() {
    return number;
  }

  /** {@return how many games of self-play it added} */
  public int games() {
    return games;
  }

  /** {@return the candidate's root-mean-square error at the end of its training, in discs} */
  public double trainingError() {
    return trainingError;
  }

  /** {@return that error on games kept from training; NaN if there were too few to keep any} */
  public double validationError() {
    return validationError;
  }

  /** {@return the candidate's share of the points against the champion, from 0 to 1} */
  public double pointShare() {
    return pointShare;
  }

  /** {@return whether the candidate won its match, and so became the champion} */
  public boolean isPromoted() {
    return pointShare > 0.5;
  }
}
