package io.github.othello4j.search.internal.evaluation;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.EvaluatorSession;
import io.github.othello4j.eval.internal.heuristic.BuiltInEvaluator;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's use of an evaluator: it scales the answers, and names the evaluator if it fails. */
public final class CheckedEvaluator {
  private final Evaluator evaluator;
  private final BoardShape shape;
  private final NodeCounter counter;
  private final boolean mayBeSlow;
  private final double unitsPerDisc;
  private final EvaluatorSession session;

  public CheckedEvaluator(Evaluator evaluator, BoardShape shape, NodeCounter counter) {
    this.evaluator = evaluator;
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
      throw new EvaluatorException(
          evaluator.name(), "threw " + e + " for a " + shape + " board", e);
    }
  }

  /** Whether an evaluator is known to answer within about a microsecond. */
  public static boolean isFast(Evaluator evaluator) {
    return evaluator instanceof BuiltInEvaluator || evaluator instanceof PatternNetwork;
  }

  /**
   * The estimate, on the scale of {@link Values}, of a position whose mover can place a disc.
   *
   * @throws SearchAborted if the search has stopped and the evaluator may be slow
   */
  public int value(long mover, long opponent, Side side) {
    if (mayBeSlow) {
      counter.check();
    }
    double discs;
    try {
      discs = session.evaluate(mover, opponent, side) / unitsPerDisc;
    } catch (Exception | AssertionError | LinkageError e) {
      throw fault("threw " + e, mover, opponent, side, e);
    }
    if (!Double.isFinite(discs)) {
      throw fault("returned " + discs, mover, opponent, side, null);
    }
    return Values.ofEstimate(discs);
  }

  /** Fills in, by square, priors of the legal squares that add up to one. */
  public void priors(long mover, long opponent, Side side, long legal, double[] priors) {
    Arrays.fill(priors, 0);
    try {
      session.priors(mover, opponent, side, priors);
    } catch (Exception | AssertionError | LinkageError e) {
      throw fault("threw " + e, mover, opponent, side, e);
    }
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
