package io.github.othello4j.search.check;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;

/**
 * The faults, the error and the speed of an evaluator. It needs no test framework, and suits any:
 *
 * <pre>{@code
 * EvaluatorCheck.of(new MyEvaluator()).assertPassed();
 * }</pre>
 *
 * <p>A check calls the evaluator on about 7,000 fixed positions, and takes about a second. It runs
 * four threads for a quarter of a second, which shows most races but cannot prove that there is
 * none. The result is immutable.
 *
 * <p>So that a test need not declare anything, an interrupt ends a check with the unchecked {@link
 * CancellationException}, and the interrupt status stays set.
 */
public final class EvaluatorCheck {
  private static final Duration RACE = Duration.ofMillis(250);
  private static final int LISTED_ERRORS = 5;

  private final String name;
  private final Set<Rule> checked = EnumSet.noneOf(Rule.class);
  private final Map<Rule, String> faults = new EnumMap<>(Rule.class);
  private final double meanError;
  private final Map<Position, Double> largestErrors = new LinkedHashMap<>();
  private final double agreement;
  private final double speed;
  private final List<String> advice;

  EvaluatorCheck(
      Evaluator evaluator, BoardShape shape, TestPositions testPositions, Duration race) {
    name = evaluator.name();
    ReferenceValues reference = new ReferenceValues(testPositions);
    ConsistencyChecks consistency =
        new ConsistencyChecks(evaluator, shape, testPositions.played(), reference, race);
    boolean steady =
        holds(Rule.FINITE, () -> reference.compute(evaluator))
            && holds(Rule.REPEATABLE, consistency::requireRepeats);
    if (!steady) {
      meanError = Double.NaN;
      agreement = Double.NaN;
      speed = Double.NaN;
      advice = List.of();
      return;
    }
    holds(Rule.SYMMETRIC, reference::requireSymmetry);
    holds(Rule.SIGN, reference::requireSign);
    boolean sessionsWork = holds(Rule.SESSION, consistency::requireSession);
    boolean safe = holds(Rule.THREAD_SAFE, () -> consistency.requireThreadSafety(sessionsWork));
    advice = List.copyOf(reference.advice());
    meanError = reference.meanError();
    largestErrors.putAll(reference.largestErrors(LISTED_ERRORS));
    agreement = (reference.agreement(Side.BLACK) + reference.agreement(Side.WHITE)) / 2;
    speed = sessionsWork && safe ? consistency.speed() : Double.NaN;
  }

  /**
   * {@return the check of an evaluator on the 8×8 board}
   *
   * @param evaluator the one to check
   * @throws IllegalArgumentException if it does not support that board
   * @throws CancellationException if the thread is interrupted; its interrupt status stays set
   */
  public static EvaluatorCheck of(Evaluator evaluator) {
    return of(evaluator, BoardShape.STANDARD);
  }

  /**
   * {@return the check of an evaluator on any board}
   *
   * @param evaluator the one to check
   * @param shape the board
   * @throws IllegalArgumentException if the evaluator does not support it, or it is too small to
   *     play on
   * @throws CancellationException if the thread is interrupted; its interrupt status stays set
   */
  public static EvaluatorCheck of(Evaluator evaluator, BoardShape shape) {
    if (!evaluator.supports(shape)) {
      throw new IllegalArgumentException(
          "evaluator " + evaluator.name() + " " + CheckedEvaluator.unknownBoard(shape));
    }
    return new EvaluatorCheck(evaluator, shape, TestPositions.on(shape), RACE);
  }

  private boolean holds(Rule rule, Probe probe) {
    checked.add(rule);
    try {
      probe.run();
    } catch (RuleViolation violation) {
      faults.put(rule, String.valueOf(violation.getMessage()));
    } catch (RuntimeException | AssertionError | LinkageError e) {
      faults.put(rule, "threw " + e);
    }
    RuleViolation.stopIfInterrupted();
    return !faults.containsKey(rule);
  }

  /**
   * Fails unless the evaluator keeps every rule.
   *
   * @param waived rules that it may break, such as symmetry for a dense network
   * @throws AssertionError with the whole report, if it broke another or one could not be checked
   */
  public void assertPassed(Rule... waived) {
    for (Rule rule : Rule.values()) {
      if (!List.of(waived).contains(rule)
          && (faults.containsKey(rule) || !checked.contains(rule))) {
        throw new AssertionError(toString());
      }
    }
  }

  /** {@return for each broken rule, what the evaluator did and on which position; unmodifiable} */
  public Map<Rule, String> faults() {
    return Collections.unmodifiableMap(faults);
  }

  /** {@return the rules that were checked} All, unless values are not finite or not repeatable. */
  public Set<Rule> checked() {
    return Collections.unmodifiableSet(checked);
  }

  /**
   * {@return the mean absolute error in discs against solved positions of 1 to 12 empty squares} It
   * depends on the evaluator's calibration or else its {@link Evaluator#unitsPerDisc()}, and is NaN
   * unless every rule was checked.
   */
  public double meanError() {
    return meanError;
  }

  /**
   * {@return the few of those positions on which it errs most, the worst first; unmodifiable} An
   * error is its value less the exact margin, in discs. Empty unless every rule was checked.
   */
  public Map<Position, Double> largestErrors() {
    return Collections.unmodifiableMap(largestErrors);
  }

  /**
   * {@return the share of pairs of those positions that the evaluator orders as their results} It
   * does not depend on the scale: 0.5 is chance and 1 perfect. NaN unless every rule was checked.
   */
  public double agreement() {
    return agreement;
  }

  /**
   * {@return a rough speed on one thread; NaN unless sessions and threads gave the right values}
   */
  public double evaluationsPerSecond() {
    return speed;
  }

  /**
   * {@return what costs the evaluator strength although it breaks no rule; unmodifiable} That is a
   * missing calibration, or a scale far from discs. The texts are for people, and may change.
   */
  public List<String> advice() {
    return advice;
  }

  /** {@return a report of several lines, for people; the form may change} */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("\n").add("Evaluator " + name);
    for (Rule rule : Rule.values()) {
      String verdict = checked.contains(rule) ? "ok" : "not checked";
      text.add(row(rule, faults.containsKey(rule) ? "FAILED: " + faults.get(rule) : verdict));
    }
    if (!Double.isNaN(meanError)) {
      text.add(
          row("error", String.format(Locale.ROOT, "%.2f discs on solved endgames", meanError)));
      text.add(
          row("agreement", String.format(Locale.ROOT, "%.1f%% of their pairs", 100 * agreement)));
    }
    if (!Double.isNaN(speed)) {
      text.add(row("speed", String.format(Locale.ROOT, "%,.0f evaluations a second", speed)));
    }
    largestErrors.forEach(
        (position, error) ->
            text.add(row("errs most", String.format(Locale.ROOT, "%+.1f on %s", error, position))));
    advice.forEach(each -> text.add(row("advice", each)));
    return text.toString();
  }

  private static String row(Object label, String text) {
    return String.format(Locale.ROOT, "  %-12s %s", label, text);
  }

  private interface Probe {
    void run() throws RuleViolation;
  }
}
