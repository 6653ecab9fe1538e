package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.calibration.CalibrationFile;
import io.github.othello4j.eval.internal.calibration.ErrorModel;
import io.github.othello4j.eval.internal.calibration.ValueMap;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One calibration, in short steps between which it can pause. It takes {@link GameValues} for the
 * map to discs, and then runs an {@link ErrorSampler} with that map until the limits are reached.
 */
public final class CalibrationRun {
  /** About two seconds, games included, for the bundled network on a cold JVM with no flag. */
  private static final long DEFAULT_NODES = 1_000_000;

  /**
   * What the evaluator may take if no limit is given. Only its own time counts, so that a busy
   * machine does not change a fast evaluator's result.
   */
  private static final long DEFAULT_PATIENCE_NANOS = 10_000_000_000L;

  /** The games take about a third of the time. */
  private static final int NODES_A_GAME = 2500;

  private static final int MIN_GAMES = 10;
  private static final int MAX_GAMES = 4000;

  /** In order. The first map serves a search that cannot wait for the rest. */
  private enum Stage {
    FIRST_GAMES,
    FIRST_MAP,
    GAMES,
    SIGN,
    MAP,
    SEARCHES,
    ERRORS,
    DONE
  }

  private final TimedEvaluator evaluator;
  private final BoardShape shape;
  private final int squares;
  private final boolean keepScale;
  private final long patience;
  private final LongSupplier ticker;
  private final SearchControl control;
  private final GameValues values;
  private final List<ValueMap> maps = new ArrayList<>();
  private Stage stage = Stage.FIRST_GAMES;
  private @Nullable ErrorSampler sampler;
  private @Nullable Calibration soFar;

  // A time limit does not count the pauses.
  private long pausedAt;
  private long pausedNanos;

  /**
   * Prepares to measure an evaluator on a board that it supports.
   *
   * @param keepScale whether to trust its units a disc rather than fit a map
   */
  public CalibrationRun(
      Evaluator evaluator, BoardShape shape, SearchLimits limits, boolean keepScale) {
    this.ticker = limits.ticker;
    this.evaluator = new TimedEvaluator(evaluator, ticker);
    this.shape = shape;
    this.squares = Long.bitCount(shape.squares());
    this.keepScale = keepScale;
    this.patience = limits.isFinite() ? Long.MAX_VALUE : DEFAULT_PATIENCE_NANOS;
    SearchLimits bounded = limits.copy();
    if (bounded.nodes == Long.MAX_VALUE) {
      bounded.nodes = (long) (DEFAULT_NODES * boardCost());
    }
    bounded.ticker = () -> limits.ticker.getAsLong() - pausedNanos;
    this.control = new SearchControl(bounded, squares);
    this.values = new GameValues(shape);
    this.pausedAt = ticker.getAsLong();
  }

  /**
   * Measures without a pause.
   *
   * @throws CancellationException if it is cancelled or the thread is interrupted
   */
  public static Calibration measure(
      Evaluator evaluator, BoardShape shape, SearchLimits limits, boolean keepScale) {
    CalibrationRun run = new CalibrationRun(evaluator, shape, limits, keepScale);
    var unused = run.advance(() -> false);
    return Objects.requireNonNull(run.soFar());
  }

  /** The result, or before the end a map without pruning; null until the first games are over. */
  public @Nullable Calibration soFar() {
    return soFar;
  }

  /**
   * Goes on until told to pause, and returns whether it is done. A pause cuts a search short, so
   * the result is then not repeatable.
   *
   * @throws CancellationException if it is cancelled or the thread is interrupted
   */
  public boolean advance(BooleanSupplier pause) {
    if (stage == Stage.DONE) {
      return true;
    }
    pausedNanos += ticker.getAsLong() - pausedAt;
    try {
      SearchControl limited = control.resume(() -> isOutOfPatience() || pause.getAsBoolean());
      SearchControl cancellable = limited.withoutTimeOrNodes();
      CheckedEvaluator checked =
          new CheckedEvaluator(
              evaluator, null, shape, new NodeCounter(SearchControl.unstoppable()));
      while (stage != Stage.DONE && !pause.getAsBoolean()) {
        if (cancellable.isStopped()) {
          throw new CancellationException(
              "the calibration of " + evaluator.name() + " was cancelled");
        }
        stage = step(checked, limited);
      }
      return stage == Stage.DONE;
    } finally {
      pausedAt = ticker.getAsLong();
    }
  }

  /** Returns the stage of the next step. */
  private Stage step(CheckedEvaluator checked, SearchControl limited) {
    return switch (stage) {
      case FIRST_GAMES -> evaluate(checked, needsFirstGames()) ? stage : Stage.FIRST_MAP;
      case FIRST_MAP -> fitMap() ? stage : Stage.GAMES;
      case GAMES -> evaluate(checked, needsMoreGames()) ? stage : Stage.SIGN;
      case SIGN -> {
        values.requireRightSign(evaluator.name());
        maps.clear();
        yield Stage.MAP;
      }
      case MAP -> fitMap() ? stage : values.predictResults() ? Stage.SEARCHES : Stage.DONE;
      case SEARCHES -> search(limited) ? stage : Stage.ERRORS;
      case ERRORS, DONE -> {
        publish(sampler().errors.model());
        yield Stage.DONE;
      }
    };
  }

  /** No limit that the user gave stops these. */
  private boolean needsFirstGames() {
    return values.games.size() < MIN_GAMES && !isOutOfPatience();
  }

  /** The games take at most half of the limits. */
  private boolean needsMoreGames() {
    long wanted = Math.min(MAX_GAMES, (long) (control.limits().nodes / boardCost() / NODES_A_GAME));
    return values.games.size() < wanted
        && !control.isHalfSpent()
        && evaluator.nanos() < patience / 2;
  }

  private boolean isOutOfPatience() {
    return evaluator.nanos() >= patience;
  }

  /** A smaller board needs only this share of the nodes. */
  private double boardCost() {
    return squares * squares / (64.0 * 64);
  }

  /** This and the other steps return whether there is more of their stage. */
  private boolean evaluate(CheckedEvaluator checked, boolean anotherGame) {
    boolean more = anotherGame || !values.isBetweenGames();
    if (more) {
      control.addNodes(values.step(checked));
    }
    return more;
  }

  private boolean fitMap() {
    if (maps.size() > squares) {
      publish(null);
      return false;
    }
    ValueMap fitted = keepScale ? null : values.scale.map(maps.size());
    maps.add(fitted == null ? ValueMap.linear(evaluator.unitsPerDisc()) : fitted);
    return true;
  }

  private boolean search(SearchControl limited) {
    if (!limited.isStopped()) {
      sampler().step(limited);
      return true;
    }
    StopReason reason = limited.stopReason();
    // The loop in advance deals with a pause and a cancellation.
    return limited.isPaused()
        ? !isOutOfPatience()
        : reason == StopReason.CANCELLED || reason == StopReason.INTERRUPTED;
  }

  private ErrorSampler sampler() {
    if (sampler == null) {
      // An evaluator that spent a tenth of the patience on the games will not get all the nodes.
      long nodes =
          evaluator.nanos() < patience / 10
              ? control.limits().nodes
              : (long) ((double) control.nodes() * patience / evaluator.nanos());
      sampler =
          new ErrorSampler(
              values.games, EngineSettings.fullWidth(evaluator, soFar), squares, nodes);
    }
    return sampler;
  }

  /** The public type has no constructor but its file's, so what is saved is always what is used. */
  private void publish(@Nullable ErrorModel errors) {
    try {
      byte[] file = new CalibrationFile(shape, maps, errors).toBytes();
      soFar = Calibration.load(new ByteArrayInputStream(file));
    } catch (IOException e) {
      throw new AssertionError("a new calibration does not load", e);
    }
  }
}
