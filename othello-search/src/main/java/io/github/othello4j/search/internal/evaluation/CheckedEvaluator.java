package io.github.othello4j.search.internal.evaluation;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thread's use of an evaluator: it turns the answers into discs, and names the evaluator if it
 * fails.
 */
public final class CheckedEvaluator {
  private final Evaluator evaluator;
  private final @Nullable Calibration calibration;
  private final BoardShape shape;
  private final NodeCounter counter;
  private final boolean mayBeSlow;
  private final double unitsPerDisc;
  private final EvaluatorSession session;

  public CheckedEvaluator(
      Evaluator evaluator,
      @Nullable Calibration calibration,
      BoardShape shape,
      NodeCounter counter) {
    requireSupport(evaluator, shape);
    this.evaluator = evaluator;
    this.calibration = calibration;
    this.shape = shape;
    this.counter = counter;
    this.mayBeSlow = !isFast(evaluator);
    try {
      this.unitsPerDisc = evaluator.unitsPerDisc();
      this.session = Objects.requireNonNull(evaluator.openSession(shape), "the session is null");
    } catch (Exception | AssertionError | LinkageError e) {
      throw new EvaluatorException(evaluator.name(), "could not open a session: " + e, e);
    }
    if (!(unitsPerDisc > 0 && Double.isFinite(unitsPerDisc))) {
      String fault = "has " + unitsPerDisc + " units a disc, which is not a positive number";
      throw new EvaluatorException(evaluator.name(), fault, null);
    }
  }

  /** Whether an evaluator knows a board. */
  public static boolean supports(Evaluator evaluator, BoardShape shape) {
    try {
      return evaluator.supports(shape);
    } catch (Exception | AssertionError | LinkageError e) {
      throw threw(evaluator, e, "for a " + shape + " board");
    }
  }

  /** Throws an {@link EvaluatorException} unless an evaluator knows a board. */
  public static void requireSupport(Evaluator evaluator, BoardShape shape) {
    if (!supports(evaluator, shape)) {
      throw new EvaluatorException(evaluator.name(), unknownBoard(shape), null);
    }
  }

  /** The fault of an evaluator that does not know a board, as the rest of a sentence. */
  public static String unknownBoard(BoardShape shape) {
    return "does not know the "
        + shape
        + " board: use the default evaluator or heuristic. If it is yours and its values are right"
        + " for that board and goal, override Evaluator.supports";
  }

  /** What an evaluator says of its own speed. */
  public static boolean isFast(Evaluator evaluator) {
    try {
      return evaluator.isFast();
    } catch (Exception | AssertionError | LinkageError e) {
      throw threw(evaluator, e, "when asked whether it is fast");
    }
  }

  /** The calibration that an evaluator carries for a board that it knows, if any. */
  public static @Nullable Calibration calibration(Evaluator evaluator, BoardShape shape) {
    Calibration calibration;
    try {
      calibration = evaluator.calibration(shape).orElse(null);
    } catch (Exception | AssertionError | LinkageError e) {
      throw threw(evaluator, e, "when asked for its calibration");
    }
    if (calibration != null && !calibration.shape().equals(shape)) {
      String fault = "gave a " + calibration + " for the " + shape + " board";
      throw new EvaluatorException(evaluator.name(), fault, null);
    }
    return calibration != null && supports(evaluator, shape) ? calibration : null;
  }

  private static EvaluatorException threw(Evaluator evaluator, Throwable cause, String when) {
    return new EvaluatorException(evaluator.name(), "threw " + cause + " " + when, cause);
  }

  /**
   * The estimate, on the scale of {@link ValueScale}, of a position whose mover can place a disc.
   *
   * @throws SearchAborted if the search has stopped and the evaluator may be slow
   */
  public int value(long mover, long opponent, Side side) {
    return toValue(raw(mover, opponent, side), mover, opponent, side);
  }

  /** As {@link #value}, but in the evaluator's own units. */
  public double raw(long mover, long opponent, Side side) {
    if (mayBeSlow) {
      counter.check();
    }
    double raw;
    try {
      raw = session.evaluate(mover, opponent, side);
    } catch (Exception | AssertionError | LinkageError e) {
      throw fault("threw " + e, mover, opponent, side, e);
    }
    return finite(raw, mover, opponent, side);
  }

  /**
   * Fills in a batch's values, and the priors of those positions for which the session gave some.
   *
   * @throws SearchAborted if the search has stopped and the evaluator may be slow
   */
  public void evaluate(Batch batch) {
    if (mayBeSlow) {
      counter.check();
    }
    long[] movers = batch.movers;
    long[] opponents = batch.opponents;
    Side[] sides = batch.sides;
    try {
      session.evaluateBatch(batch.size(), movers, opponents, sides, batch.raw, batch.priors);
    } catch (Exception | AssertionError | LinkageError e) {
      String others = batch.size() == 1 ? "" : " in a batch of " + batch.size() + " that began";
      throw fault("threw " + e + others, movers[0], opponents[0], sides[0], e);
    }
    for (int i = 0; i < batch.size(); i++) {
      double raw = finite(batch.raw[i], movers[i], opponents[i], sides[i]);
      batch.values[i] = toValue(raw, movers[i], opponents[i], sides[i]);
      if (batch.hasPriors(i)) {
        normalize(movers[i], opponents[i], sides[i], batch.legal(i), batch.priors[i]);
      }
    }
  }

  /** Every answer of the evaluator becomes a value here. */
  private int toValue(double raw, long mover, long opponent, Side side) {
    return ValueScale.ofEstimate(
        calibration == null
            ? finite(raw / unitsPerDisc, mover, opponent, side)
            : calibration.discs(raw, Long.bitCount(shape.squares() & ~(mover | opponent))));
  }

  private double finite(double value, long mover, long opponent, Side side) {
    if (!Double.isFinite(value)) {
      throw fault("returned " + value, mover, opponent, side, null);
    }
    return value;
  }

  /** Fills in, by square, priors of the legal squares that add up to one. */
  public void priors(long mover, long opponent, Side side, long legal, double[] priors) {
    Arrays.fill(priors, 0);
    try {
      session.priors(mover, opponent, side, priors);
    } catch (Exception | AssertionError | LinkageError e) {
      throw fault("threw " + e, mover, opponent, side, e);
    }
    normalize(mover, opponent, side, legal, priors);
  }

  private void normalize(long mover, long opponent, Side side, long legal, double[] priors) {
    double largest = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      double weight = priors[Long.numberOfTrailingZeros(rest)];
      if (weight < 0 || !Double.isFinite(weight)) {
        throw fault("gave a move the prior " + weight, mover, opponent, side, null);
      }
      largest = Math.max(largest, weight);
    }
    double total = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      priors[square] = largest == 0 ? 1 : priors[square] / largest;
      total += priors[square];
    }
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      priors[Long.numberOfTrailingZeros(rest)] /= total;
    }
  }

  private EvaluatorException fault(
      String what, long mover, long opponent, Side side, @Nullable Throwable cause) {
    Position position = Position.of(mover, opponent, side, shape);
    return new EvaluatorException(evaluator.name(), what + " on " + position, cause);
  }
}
