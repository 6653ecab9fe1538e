package io.github.othello4j.eval.network;

import io.github.othello4j.eval.internal.pattern.training.PhaseErrors;

/**
 * How a {@link PatternTrainer} is getting on. An error is a root mean square in discs, or NaN where
 * there was no position to measure it on. Immutable.
 */
public final class TrainingReport {
  private final long positions;
  private final double progress;
  private final long unusableGames;
  private final PhaseErrors training;
  private final PhaseErrors validation;
  private final double policyAccuracy;

  TrainingReport(
      long positions,
      double progress,
      long unusableGames,
      PhaseErrors training,
      PhaseErrors validation,
      double policyAccuracy) {
    this.positions = positions;
    this.progress = progress;
    this.unusableGames = unusableGames;
    this.training = training;
    this.validation = validation;
    this.policyAccuracy = policyAccuracy;
  }

  /** {@return how many positions have been learned from, counting each epoch} */
  public long positions() {
    return positions;
  }

  /** {@return the share of the training that is done; 1 in the last report} */
  public double progress() {
    return progress;
  }

  /** {@return how many game records were left out, being unfinished or on another board} */
  public long unusableGames() {
    return unusableGames;
  }

  /** {@return the error on the positions since the last report, each taken before its step} */
  public double trainingError() {
    return training.overall();
  }

  /**
   * {@return the {@link #trainingError()} on positions with around this many empty squares}
   *
   * @param empties 0 to 63
   * @throws IllegalArgumentException if it is out of range
   */
  public double trainingError(int empties) {
    return training.at(empties);
  }

  /** {@return the error on games that training never sees} */
  public double validationError() {
    return validation.overall();
  }

  /**
   * {@return the {@link #validationError()} on positions with around this many empty squares}
   *
   * @param empties as for {@link #trainingError(int)}
   * @throws IllegalArgumentException if it is out of range
   */
  public double validationError(int empties) {
    return validation.at(empties);
  }

  /**
   * {@return the mean of value minus label, on held-out positions with exactly this many empty
   * squares} It is above zero if the side to move is overrated. It cannot show a bias of the labels
   * themselves.
   *
   * @param empties as for {@link #trainingError(int)}
   * @throws IllegalArgumentException if it is out of range
   */
  public double validationBias(int empties) {
    return validation.bias(empties);
  }

  /**
   * {@return how often, from 0 to 1, the policy's favourite is the best move in those games} It is
   * NaN if there are none.
   */
  public double policyAccuracy() {
    return policyAccuracy;
  }
}
