package io.github.othello4j.search.check;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Evaluator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** An evaluator's first value for every test position, and the checks that need no others. */
final class ReferenceValues {
  /** The search keeps no finer difference. */
  private static final double RESOLUTION_DISCS = 0.01;

  /** Rounding, as when large floats are summed in another order. */
  private static final double RELATIVE_ROUNDING = 1e-5;

  /** Random values order 50% of the pairs correctly, give or take 2%. */
  private static final double MIN_AGREEMENT = 0.45;

  private final TestPositions testPositions;
  private final Map<Position, Double> values = new HashMap<>();
  private double unitsPerDisc = 1;

  ReferenceValues(TestPositions testPositions) {
    this.testPositions = testPositions;
  }

  /** Evaluates every test position. The other methods need this to have succeeded. */
  void compute(Evaluator evaluator) throws RuleViolation {
    unitsPerDisc = evaluator.unitsPerDisc();
    if (!(unitsPerDisc > 0 && Double.isFinite(unitsPerDisc))) {
      throw new RuleViolation(
          "has " + unitsPerDisc + " units a disc, which is not a positive number");
    }
    for (Position position : testPositions.played()) {
      for (Symmetry symmetry : position.shape().symmetries()) {
        store(evaluator, position.transform(symmetry));
      }
    }
    for (Position position : testPositions.solved().keySet()) {
      store(evaluator, position);
    }
  }

  private void store(Evaluator evaluator, Position position) throws RuleViolation {
    if (!values.containsKey(position)) {
      values.put(position, RuleViolation.finite(position, () -> evaluator.evaluate(position)));
    }
  }

  private double valueOf(Position position) {
    return Objects.requireNonNull(values.get(position));
  }

  /** Evaluates a test position again; {@code how} says in what way, as in "from a session". */
  void requireSame(Position position, ToDoubleFunction<Position> again, String how)
      throws RuleViolation {
    double value = RuleViolation.finite(position, () -> again.applyAsDouble(position));
    if (value != valueOf(position)) {
      throw differs(position, value, how);
    }
  }

  /** For a value whose sums may have been taken in another order. */
  void requireClose(Position position, double value, String how) throws RuleViolation {
    if (!(Math.abs(value - valueOf(position)) < slack(valueOf(position)))) {
      throw differs(position, value, how);
    }
  }

  private RuleViolation differs(Position position, double value, String how) {
    return new RuleViolation(
        "gave " + valueOf(position) + " at first, but " + value + " " + how + " on " + position);
  }

  private double slack(double value) {
    return Math.max(RESOLUTION_DISCS * unitsPerDisc, RELATIVE_ROUNDING * Math.abs(value));
  }

  void requireSymmetry() throws RuleViolation {
    for (Position position : testPositions.played()) {
      double value = valueOf(position);
      for (Symmetry symmetry : position.shape().symmetries()) {
        double image = valueOf(position.transform(symmetry));
        if (Math.abs(image - value) >= slack(value)) {
          throw new RuleViolation(
              "gave " + value + ", but " + image + " after " + symmetry + ", on " + position);
        }
      }
    }
  }

  void requireSign() throws RuleViolation {
    double black = agreement(Side.BLACK);
    double white = agreement(Side.WHITE);
    if (Math.min(black, white) < MIN_AGREEMENT) {
      throw new RuleViolation(
          String.format(
              Locale.ROOT,
              "is higher where the side to move does worse: it orders %.0f%% of pairs of solved"
                  + " positions rightly with Black to move and %.0f%% with White, and chance gives"
                  + " 50%%",
              100 * black,
              100 * white));
    }
  }

  /** Of pairs of solved positions with unlike results, the share ordered rightly; a tie is half. */
  double agreement(Side mover) {
    List<double[]> points =
        testPositions.solved().entrySet().stream()
            .filter(entry -> entry.getKey().sideToMove() == mover)
            .map(entry -> new double[] {entry.getValue(), valueOf(entry.getKey())})
            .collect(Backports.toList());
    double right = 0;
    int pairs = 0;
    for (double[] better : points) {
      for (double[] worse : points) {
        if (better[0] > worse[0]) {
          pairs++;
          right += (Math.signum(better[1] - worse[1]) + 1) / 2;
        }
      }
    }
    return pairs == 0 ? 0.5 : right / pairs;
  }

  /** The mean absolute error on the solved positions, in discs. */
  double meanError() {
    return testPositions.solved().entrySet().stream()
        .mapToDouble(entry -> Math.abs(valueOf(entry.getKey()) / unitsPerDisc - entry.getValue()))
        .average()
        .orElse(Double.NaN);
  }
}
