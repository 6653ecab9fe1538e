package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The mixin that decides whether a command calibrates an evaluator that carries no calibration. */
public final class CalibrationOption {
  /** A slow evaluator is measured only this long. */
  private static final Limits LIMITS = Limits.time(Duration.ofSeconds(10));

  @Option(
      names = "--calibrate",
      negatable = true,
      description =
          "Measure the evaluator first, for scores in discs and selective pruning. It is done by"
              + " default when time, nodes or a level limit the search.")
  private @Nullable Boolean wanted;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  /** Creates the option, not given. */
  public CalibrationOption() {}

  /**
   * {@return whether to calibrate}
   *
   * @param byTimeOrNodes whether time or nodes limit the search, so that depth is worth gaining
   */
  public boolean isOn(boolean byTimeOrNodes) {
    return wanted == null ? byTimeOrNodes : wanted;
  }

  /**
   * Sets a builder's evaluator, and has it calibrated on every board.
   *
   * @param builder the engine's
   * @param evaluator any
   */
  public void calibrate(Engine.Builder builder, Evaluator evaluator) {
    builder.evaluator(calibrated(evaluator)).calibrate(LIMITS);
  }

  /**
   * {@return the evaluator with a calibration for 8×8} Measuring one is noted on standard error.
   *
   * @param evaluator any; one that does not know that board is returned as it is
   */
  public Evaluator calibrated(Evaluator evaluator) {
    BoardShape board = BoardShape.STANDARD;
    if (!evaluator.supports(board) || evaluator.calibration(board).isPresent()) {
      return evaluator;
    }
    if (command != null) {
      command
          .commandLine()
          .getErr()
          .println("Calibrating " + evaluator.name() + "; --no-calibrate searches it as it is.");
    }
    return evaluator.withCalibration(Calibrator.create().withLimits(LIMITS).calibrate(evaluator));
  }
}
