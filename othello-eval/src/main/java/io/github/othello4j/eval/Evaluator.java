package io.github.othello4j.eval;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Messages;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Estimates how good a position is for the side to move. A lambda is enough:
 *
 * <pre>{@code
 * Evaluator greedy = p -> p.moverCount() - p.opponentCount();
 * }</pre>
 *
 * <p>An evaluator may be called from several threads at once. The search deals with passes and
 * finished games itself, so the side to move always has a disc to place.
 */
@FunctionalInterface
public interface Evaluator {
  /**
   * {@return the value for the side to move: finite, and higher when better} NaN, an infinity or a
   * throw ends the search with an {@link EvaluatorException}.
   *
   * @param position one in which the side to move can place a disc
   */
  double evaluate(Position position);

  /** {@return the name that error messages and reports give this evaluator} */
  default String name() {
    return Messages.className(this);
  }

  /**
   * {@return how many of this evaluator's units make one disc of final margin; positive} Unless the
   * evaluator is calibrated, the search divides estimates by it and keeps them to 0.01 discs up to
   * ±10⁶. Larger ones keep their order but lose precision.
   */
  default double unitsPerDisc() {
    return 1;
  }

  /**
   * {@return whether this evaluator knows a board and its goal; by default, every board on which
   * more discs win} Searching any other is refused, except by solving or by Monte Carlo tree search
   * with rollouts, which do not need the evaluator. An override must accept {@linkplain
   * BoardShape#isAnti() anti-Othello} only if the values are right for it.
   *
   * @param shape the board
   */
  default boolean supports(BoardShape shape) {
    return !shape.isAnti();
  }

  /**
   * {@return whether one evaluation takes a few microseconds at most} The search then reads the
   * clock only now and then, not before each evaluation, and looks one ply ahead even if its time
   * is up. If it is also less accurate than a network, a selective search tries more moves in the
   * last plies.
   */
  default boolean isFast() {
    return false;
  }

  /**
   * {@return the calibration that this evaluator carries for a board; by default none} An engine
   * uses it without being asked.
   *
   * @param shape the board
   */
  default Optional<Calibration> calibration(BoardShape shape) {
    return Optional.empty();
  }

  /**
   * {@return an evaluator with the same values that carries a calibration} Those for other boards
   * stay.
   *
   * @param calibration one that was measured for this evaluator
   */
  default Evaluator withCalibration(Calibration calibration) {
    return new CalibratedEvaluator(this, Objects.requireNonNull(calibration, "calibration"));
  }

  /**
   * {@return the numbers that can be set and tuned, with this evaluator's values; by default none}
   * Override it together with {@link #withParameters}.
   */
  default Parameters parameters() {
    return Parameters.none();
  }

  /**
   * {@return an evaluator like this one with other values, and without a calibration} A tuner calls
   * it thousands of times, and uses the results side by side.
   *
   * @param parameters what {@link #parameters()} gives, {@linkplain Parameters#with changed}
   * @throws IllegalArgumentException if they are not this evaluator's
   */
  default Evaluator withParameters(Parameters parameters) {
    if (!parameters.equals(parameters())) {
      throw new IllegalArgumentException(
          "the evaluator " + name() + " takes no other values: it must override withParameters");
    }
    return this;
  }

  /**
   * {@return each term's share of the value, by name; by default none} The shares add up to what
   * {@link #evaluate} gives. No search calls this.
   *
   * @param position one in which the side to move can place a disc
   */
  default Map<String, Double> explain(Position position) {
    return Map.of();
  }

  /**
   * {@return a session for one thread of one search} Override this to evaluate without allocating,
   * to keep state between calls or to give move priors. Its values must equal those of {@link
   * #evaluate}.
   *
   * @param shape a board that this evaluator {@linkplain #supports supports}
   * @throws EvaluatorException from this library's networks, if it is another
   */
  default EvaluatorSession openSession(BoardShape shape) {
    return (mover, opponent, side) -> evaluate(Position.of(mover, opponent, side, shape));
  }
}
