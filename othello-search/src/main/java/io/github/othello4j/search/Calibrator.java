package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.calibration.CalibrationRun;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/**
 * Measures an evaluator, so that a search can give its scores in real discs and prune by it.
 * Immutable. {@link Engine.Builder#calibrate()} does this for you; use this class to keep the
 * result.
 *
 * <pre>{@code
 * Calibration calibration = Calibrator.create().calibrate(mine);
 * Engine engine = Engine.builder().evaluator(mine.withCalibration(calibration)).build();
 * }</pre>
 *
 * <p>It works on the calling thread, with positions of the library's own making, for which it loads
 * the bundled network of the board, if there is one. By default it stops once the evaluator has
 * taken ten seconds. Unless that or a time limit ends it, an evaluator always gets the same
 * calibration.
 */
public final class Calibrator {
  private static final Calibrator DEFAULT = new Calibrator(Limits.none(), false);

  private final Limits limits;
  private final boolean keepScale;

  private Calibrator(Limits limits, boolean keepScale) {
    this.limits = limits;
    this.keepScale = keepScale;
  }

  /** {@return a calibrator that takes about two seconds for an evaluator as fast as the network} */
  public static Calibrator create() {
    return DEFAULT;
  }

  /**
   * {@return a calibrator with other limits} When the time or the nodes run out, the result is
   * fitted to what was measured, and allows no pruning if that is too little. The first ten games,
   * at most 600 evaluations, are completed whatever these limits are. A limit on time or nodes
   * replaces the default of ten seconds.
   *
   * @param limits nodes, by default a million on the 8×8 board, set how much and how deeply to
   *     measure; time and cancellations end it early; depth is ignored
   */
  public Calibrator withLimits(Limits limits) {
    return new Calibrator(Objects.requireNonNull(limits, "limits"), keepScale);
  }

  /**
   * {@return a calibrator that trusts {@link Evaluator#unitsPerDisc()}} It measures only the
   * errors. That suits an evaluator that was trained on final margins.
   */
  public Calibrator keepingScale() {
    return new Calibrator(limits, true);
  }

  /**
   * {@return an evaluator's calibration on the 8×8 board}
   *
   * @param evaluator the one to measure; a calibration that it carries is ignored
   * @throws EvaluatorException if it fails, does not know the board, or has its sign flipped
   * @throws CancellationException on a cancellation or an interrupt, whose status stays set
   */
  public Calibration calibrate(Evaluator evaluator) {
    return calibrate(evaluator, BoardShape.STANDARD);
  }

  /**
   * {@return an evaluator's calibration on any board}
   *
   * @param evaluator the one to measure; a calibration that it carries is ignored
   * @param shape the board
   * @throws EvaluatorException if it fails, does not know the board, or has its sign flipped
   * @throws CancellationException on a cancellation or an interrupt, whose status stays set
   */
  public Calibration calibrate(Evaluator evaluator, BoardShape shape) {
    CheckedEvaluator.requireSupport(evaluator, shape);
    return CalibrationRun.measure(evaluator, shape, limits.values, keepScale);
  }
}
