package io.github.othello4j.search.internal;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.evaluation.ReferenceEvaluator;
import org.jspecify.annotations.Nullable;

/**
 * What an engine was built with, for one board.
 *
 * @param calibration the evaluator's on that board, if it has one
 * @param memoryBytes the most that one search may hold, or 0 for the default
 * @param selective whether the search may prune by the calibration
 * @param reference whether the search only serves the solver, with an evaluator or pruning that is
 *     not the engine's own
 */
public record EngineSettings(
    Evaluator evaluator,
    @Nullable Calibration calibration,
    Scoring scoring,
    int threads,
    long seed,
    long memoryBytes,
    boolean selective,
    boolean reference) {
  public static final long DEFAULT_MEMORY = 16L << 20;

  /**
   * An accurate evaluator predicts an endgame's result within this share of the board. The bundled
   * network does within about a ninth, and the heuristic within a sixth.
   */
  private static final double ACCURATE_DEVIATION = 1 / 7.5;

  private static final int ENDGAME_EMPTIES = 12;

  /** For the library's own searches: one thread, full width, and every other default. */
  public static EngineSettings fullWidth(Evaluator evaluator, @Nullable Calibration calibration) {
    return new EngineSettings(
        evaluator, calibration, Scoring.EMPTIES_TO_WINNER, 1, 0, 0, false, false);
  }

  public EngineSettings withEvaluator(Evaluator other, @Nullable Calibration its) {
    return new EngineSettings(
        other, its, scoring, threads, seed, memoryBytes, selective, reference);
  }

  /** These settings with pruning on, for searches whose scores the user never sees. */
  public EngineSettings withPruning() {
    return new EngineSettings(
        evaluator, calibration, scoring, threads, seed, memoryBytes, true, reference || !selective);
  }

  /**
   * These settings with the {@link ReferenceEvaluator} in place of the engine's, and pruning on.
   */
  public EngineSettings withReference(BoardShape shape) {
    Evaluator other = ReferenceEvaluator.of(shape);
    Calibration its = other.calibration(shape).orElse(null);
    return new EngineSettings(other, its, scoring, threads, seed, memoryBytes, true, true);
  }

  /** The calibration for ProbCut, or null if the search is full-width. */
  public @Nullable Calibration pruning() {
    return selective && calibration != null && calibration.allowsPruning() ? calibration : null;
  }

  /** Whether the calibration shows the evaluator to be about as accurate as a network. */
  public boolean isAccurate() {
    if (calibration == null) {
      return false;
    }
    int squares = Long.bitCount(calibration.shape().squares());
    return squares >= ENDGAME_EMPTIES
        && calibration.deviation(ENDGAME_EMPTIES, 0, ENDGAME_EMPTIES)
            <= ACCURATE_DEVIATION * squares;
  }

  /** The most that a search, other than a deep solve, may hold. */
  public long memory() {
    return memoryBytes == 0 ? DEFAULT_MEMORY : memoryBytes;
  }
}
