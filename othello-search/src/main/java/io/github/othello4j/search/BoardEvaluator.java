package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.calibration.CalibrationFit;
import io.github.othello4j.search.internal.calibration.CalibrationRun;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine's evaluator on one board, and its calibration there: its own, checked once, or a
 * measured one. The builder does that work for 8×8, and searches do it for any other board.
 *
 * <p>Searches on time share one piece of work, and one at a time advances it. The others each do
 * the whole work, so that their results never depend on where time ran out.
 */
final class BoardEvaluator {
  /** Once the builder has measured it, it carries that calibration. */
  volatile Evaluator evaluator;

  private final BoardShape shape;

  /** Null if nothing is to be measured. */
  private final @Nullable SearchLimits limits;

  /**
   * The library's own choice. Its values are about discs, and its scale is kept: a map fitted to a
   * few games of the heuristic put even openings 15 discs off.
   */
  private final boolean builtIn;

  private volatile boolean fits;
  private volatile boolean unmeasurable;
  private volatile @Nullable Calibration measured;
  private volatile @Nullable Calibration provisional;

  /** Guards the fields below it. No search waits for it. */
  private final AtomicBoolean busy = new AtomicBoolean();

  private @Nullable CalibrationFit sharedCheck;
  private @Nullable CalibrationRun sharedRun;
  private boolean sharedRunIsDone;

  BoardEvaluator(Evaluator evaluator, BoardShape shape, @Nullable Limits limits, boolean builtIn) {
    this.evaluator = evaluator;
    this.shape = shape;
    this.limits = limits == null ? null : limits.values;
    this.builtIn = builtIn;
    this.fits = builtIn;
  }

  /** Checks or measures now, under the builder's own cancellations. */
  void prepare() {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    if (carried != null && !fits) {
      check(carried, () -> false, true);
    } else if (carried == null && limits != null && CheckedEvaluator.supports(evaluator, shape)) {
      evaluator =
          evaluator.withCalibration(CalibrationRun.measure(evaluator, shape, limits, builtIn));
      fits = true;
    }
  }

  /** The best calibration that there is so far. */
  @Nullable Calibration known() {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    return carried != null ? carried : best();
  }

  /**
   * The same, after any work that the board still needs. A search on time does only as much as a
   * part of that time allows, and leaves the rest to the next.
   */
  @Nullable Calibration forSearch(SearchControl search) {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    if (carried != null && fits) {
      return carried;
    }
    boolean whole = !search.isTimed() && !search.mayPause();
    BooleanSupplier pause = () -> search.isStopped() || search.isThirdOfTimeSpent();
    if (carried != null) {
      check(carried, pause, whole);
      return carried;
    }
    if (limits == null || unmeasurable || !CheckedEvaluator.supports(evaluator, shape)) {
      return null;
    }
    try {
      measure(limits, pause, whole);
    } catch (CancellationException interrupted) {
      // The search sees the interrupt too.
    } catch (EvaluatorException e) {
      if (!builtIn) {
        throw e;
      }
      // On an odd board the heuristic may predict worse than chance, and still has to play.
      unmeasurable = true;
    }
    return best();
  }

  /** A solve measures nothing, and its line must not depend on whether another search has. */
  @Nullable Calibration forSolve() {
    return builtIn ? CheckedEvaluator.calibration(evaluator, shape) : known();
  }

  private @Nullable Calibration best() {
    if (unmeasurable) {
      return null;
    }
    return measured == null ? provisional : measured;
  }

  private void check(Calibration carried, BooleanSupplier pause, boolean whole) {
    if (whole) {
      advance(new CalibrationFit(evaluator, carried), pause);
    } else if (busy.compareAndSet(false, true)) {
      try {
        sharedCheck = sharedCheck == null ? new CalibrationFit(evaluator, carried) : sharedCheck;
        advance(sharedCheck, pause);
      } finally {
        busy.set(false);
      }
    }
  }

  private void advance(CalibrationFit check, BooleanSupplier pause) {
    if (check.advance(pause)) {
      fits = true;
    }
  }

  private void measure(SearchLimits bounds, BooleanSupplier pause, boolean whole) {
    if (measured != null) {
      return;
    }
    if (whole) {
      CalibrationRun run = newRun(bounds);
      if (run.advance(pause) && measured == null) {
        measured = run.soFar();
      }
    } else if (busy.compareAndSet(false, true)) {
      try {
        if (!sharedRunIsDone) {
          CalibrationRun run = sharedRun == null ? newRun(bounds) : sharedRun;
          sharedRun = run;
          sharedRunIsDone = run.advance(pause);
          provisional = run.soFar();
          sharedRun = sharedRunIsDone ? null : run; // It holds all its games.
        }
      } finally {
        busy.set(false);
      }
    }
  }

  /** The builder's cancellations were for the builder. */
  private CalibrationRun newRun(SearchLimits bounds) {
    SearchLimits own = bounds.copy();
    own.cancellations = List.of();
    return new CalibrationRun(evaluator, shape, own, builtIn);
  }
}
