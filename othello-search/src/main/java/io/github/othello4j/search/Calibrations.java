package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.calibration.CalibrationFit;
import io.github.othello4j.search.internal.calibration.CalibrationRun;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine's calibration for each board: the evaluator's own, checked once, or one measured on
 * request. The builder does that for 8×8, and searches do it for any other board.
 */
final class Calibrations {
  private final Evaluator evaluator;

  /** Null unless the user asked for calibration. */
  private final @Nullable SearchLimits limits;

  private final Map<BoardShape, Board> boards = new ConcurrentHashMap<>();

  Calibrations(Evaluator evaluator, @Nullable Limits limits) {
    this.evaluator = evaluator;
    this.limits = limits == null ? null : limits.values;
  }

  /** Checks or measures a board now, under the builder's own cancellations. */
  void prepare(BoardShape shape) {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    if (carried != null) {
      board(shape).check(carried, () -> false, true);
    } else if (limits != null && CheckedEvaluator.supports(evaluator, shape)) {
      board(shape).measured = CalibrationRun.measure(evaluator, shape, limits, false);
    }
  }

  /** Takes a carried calibration to fit without a check. */
  void trust(BoardShape shape) {
    board(shape).fits = true;
  }

  /** The best calibration that there is so far. */
  @Nullable Calibration known(BoardShape shape) {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    return carried != null || limits == null ? carried : board(shape).best();
  }

  /**
   * The same, after any work that the board still needs. A search on time does only as much as a
   * part of that time allows, and leaves the rest to the next.
   */
  @Nullable Calibration forSearch(BoardShape shape, SearchControl search) {
    Calibration carried = CheckedEvaluator.calibration(evaluator, shape);
    boolean whole = !search.isTimed() && !search.mayPause();
    BooleanSupplier pause = () -> search.isStopped() || search.isThirdOfTimeSpent();
    if (carried != null) {
      board(shape).check(carried, pause, whole);
      return carried;
    }
    if (limits == null || !CheckedEvaluator.supports(evaluator, shape)) {
      return null;
    }
    Board board = board(shape);
    try {
      board.measure(limits, pause, whole);
    } catch (CancellationException interrupted) {
      // The search sees the interrupt too.
    }
    return board.best();
  }

  private Board board(BoardShape shape) {
    return boards.computeIfAbsent(shape, Board::new);
  }

  /**
   * Searches on time share one piece of work, and one at a time advances it. The others each do the
   * whole work, so that their results never depend on where time ran out.
   */
  private final class Board {
    private final BoardShape shape;
    private volatile boolean fits;
    private volatile @Nullable Calibration measured;
    private volatile @Nullable Calibration provisional;

    /** Guards the fields below it. No search waits for it. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private @Nullable CalibrationFit sharedCheck;
    private @Nullable CalibrationRun sharedRun;

    Board(BoardShape shape) {
      this.shape = shape;
    }

    @Nullable Calibration best() {
      return measured == null ? provisional : measured;
    }

    void check(Calibration carried, BooleanSupplier pause, boolean whole) {
      if (fits || !CheckedEvaluator.supports(evaluator, shape)) {
        return;
      }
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

    void measure(SearchLimits bounds, BooleanSupplier pause, boolean whole) {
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
          sharedRun = sharedRun == null ? newRun(bounds) : sharedRun;
          var unused = sharedRun.advance(pause);
          provisional = sharedRun.soFar();
        } finally {
          busy.set(false);
        }
      }
    }

    /** The builder's cancellations were for the builder. */
    private CalibrationRun newRun(SearchLimits bounds) {
      SearchLimits own = bounds.copy();
      own.cancellations = List.of();
      return new CalibrationRun(evaluator, shape, own, false);
    }
  }
}
