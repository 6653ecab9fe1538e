package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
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

  private Position start = Position.initial();
  private boolean announced;

  /** Creates the option, not given. */
  public CalibrationOption() {}

  /**
   * Sets the board to measure on, before any evaluator is given.
   *
   * @param start where the command's searches begin; by default the ordinary start
   */
  public void setStart(Position start) {
    this.start = start;
  }

  /** {@return the board that is measured} */
  public BoardShape board() {
    return start.shape();
  }

  /**
   * {@return an engine that was given no evaluator, ready for the board} It has loaded or measured
   * its evaluator, so that no clock pays for that, and the user has been told which it is.
   *
   * @param engine newly built
   */
  public Engine readyByDefault(Engine engine) {
    if (!announced) {
      BoardOptions.nameEvaluator(engine, board()).ifPresent(this::say);
      announced = true;
    }
    if (!board().equals(BoardShape.STANDARD) && !start.isOver()) {
      var unused = engine.analyze(start, Limits.depth(1));
    }
    return engine;
  }

  /**
   * Sets a builder's evaluator, calibrated if the option or its default says so. Unless the user
   * asked, only the {@link #board()} is measured, because another would be during its first
   * searches, and an evaluator that cannot be measured is searched as it is.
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
   * {@return an evaluator for levels, with a calibration for the board unless the option says no}
   *
   * @param evaluator any
   */
  public Evaluator forLevels(Evaluator evaluator) {
    return calibrated(evaluator, wanted, true);
  }

  private Evaluator calibrated(Evaluator evaluator, @Nullable Boolean choice, boolean byDefault) {
    BoardShape board = board();
    if (!(choice == null ? byDefault : choice)
        || !evaluator.supports(board)
        || evaluator.calibration(board).isPresent()) {
      return evaluator;
    }
    say("Calibrating " + evaluator.name() + "; --no-calibrate searches it as it is.");
    try {
      return evaluator.withCalibration(Calibrator.create().calibrate(evaluator, board));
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
