package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The mixin that decides whether a command calibrates an evaluator that carries no calibration. */
public final class CalibrationOption {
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
   * Sets a builder's evaluator, calibrated if the option or its default says so. Unless the user
   * asked, only 8×8 is measured, because another board would be during its first searches, and an
   * evaluator that cannot be measured is searched as it is.
   *
   * @param builder the engine's
   * @param evaluator any
   * @param asked a player's own choice, which goes before the option; null if it has none
   * @param byTimeOrNodes whether time or nodes limit the search, so that depth is worth gaining
   */
  public void apply(
      Engine.Builder builder, Evaluator evaluator, @Nullable Boolean asked, boolean byTimeOrNodes) {
    Boolean choice = asked == null ? wanted : asked;
    builder.evaluator(calibrated(evaluator, choice, byTimeOrNodes));
    if (Boolean.TRUE.equals(choice)) {
      builder.calibrate();
    }
  }

  /**
   * {@return an evaluator for levels, with a calibration for 8×8 unless the option says no}
   *
   * @param evaluator any
   */
  public Evaluator forLevels(Evaluator evaluator) {
    return calibrated(evaluator, wanted, true);
  }

  private Evaluator calibrated(Evaluator evaluator, @Nullable Boolean choice, boolean byDefault) {
    BoardShape board = BoardShape.STANDARD;
    if (!(choice == null ? byDefault : choice)
        || !evaluator.supports(board)
        || evaluator.calibration(board).isPresent()) {
      return evaluator;
    }
    say("Calibrating " + evaluator.name() + "; --no-calibrate searches it as it is.");
    try {
      return evaluator.withCalibration(Calibrator.create().calibrate(evaluator));
    } catch (EvaluatorException e) {
      if (choice != null) {
        throw e;
      }
      say("warning: " + e.getMessage() + "; it is searched as it is");
      return evaluator;
    }
  }

  private void say(String line) {
    if (command != null) {
      command.commandLine().getErr().println(line);
    }
  }
}
