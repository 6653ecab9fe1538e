package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An engine's calibration for each board: the evaluator's own, or one measured once on request. */
final class Calibrations {
  private final Evaluator evaluator;

  /** Null unless the user asked for calibration. */
  private final @Nullable Limits limits;

  private final Map<BoardShape, Calibration> measured = new ConcurrentHashMap<>();

  /** Measures the 8×8 board now, if asked to. */
  Calibrations(Evaluator evaluator, @Nullable Limits limits) {
    this.evaluator = evaluator;
    this.limits = limits;
    if (limits != null) {
      var unused = find(BoardShape.STANDARD, limits);
    }
  }

  /**
   * If the search needs the evaluator, measures the board first, unless it is called off meanwhile.
   */
  @Nullable Calibration forSearch(BoardShape shape, Limits search, boolean needsEvaluator) {
    if (!needsEvaluator && !measured.containsKey(shape)) {
      return CheckedEvaluator.calibration(evaluator, shape);
    }
    try {
      return find(shape, limits == null ? search : limits.withCancellationsOf(search));
    } catch (CancellationException e) {
      return null;
    }
  }

  private @Nullable Calibration find(BoardShape shape, Limits bounds) {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    if (carried != null || limits == null) {
      return carried;
    }
    // Searches that race each measure, and can each be cancelled; the first result stands.
    if (!measured.containsKey(shape) && CheckedEvaluator.supports(evaluator, shape)) {
      measured.putIfAbsent(
          shape, Calibrator.create().withLimits(bounds).calibrate(evaluator, shape));
    }
    return measured.get(shape);
  }
}
