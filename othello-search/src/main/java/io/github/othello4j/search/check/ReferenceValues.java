package io.github.othello4j.search.check;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.calibration.CalibrationFit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** An evaluator's first value for every test position, and the checks that need no others. */
final class ReferenceValues {
  /** The search keeps no finer difference. */
  private static final double RESOLUTION_DISCS = 0.01;

  /** Rounding, as when large floats are summed in another order. */
  private static final double RELATIVE_ROUNDING = 1e-5;

  /** Random values order 50% of the pairs correctly, give or take 2%. */
  private static final double MIN_AGREEMENT = 0.45;

  /** Values that are off real discs by less than this factor do little harm. */
  private static final double MAX_SCALE = 3;

  private final TestPositions testPositions;
  private final Map<Position, Double> values = new HashMap<>();
  private double unitsPerDisc = 1;
  private @Nullable Calibration calibration;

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
    calibration = evaluator.calibration(testPositions.played().get(0).shape()).orElse(null);
    for (Position position : testPositions.played()) {
      for (Symmetry symmetry : position.shape().symmetries()) {
        store(evaluator, position.transform(symmetry));
      }
    }
    for (Position position : testPositions.solved().keySet()) {
      store(evaluator, position);
    }
    String misfit =
        calibration == null
            ? null
            : new CalibrationFit(evaluator, calibration).faultOf(evaluator::evaluate);
    if (misfit != null) {
      throw new RuleViolation(misfit);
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
        .mapToDouble(entry -> Math.abs(discsOf(entry.getKey()) - entry.getValue()))
        .average()
        .orElse(Double.NaN);
  }

  /** Value less margin, of the solved positions with the largest errors; no board comes twice. */
  Map<Position, Double> largestErrors(int count) {
    Map<Position, Double> errors = new LinkedHashMap<>();
    testPositions.solved().forEach((p, margin) -> errors.put(p, discsOf(p) - margin));
    List<Map.Entry<Position, Double>> ranked = new ArrayList<>(errors.entrySet());
    ranked.sort(Comparator.comparingDouble(entry -> -Math.abs(entry.getValue())));
    Map<Position, Double> largest = new LinkedHashMap<>();
    for (Map.Entry<Position, Double> entry : ranked) {
      if (largest.size() < count
          && !largest.containsKey(TestPositions.recoloured(entry.getKey()))) {
        largest.put(entry.getKey(), entry.getValue());
      }
    }
    return largest;
  }

  /** A value as the search sees it. */
  private double discsOf(Position position) {
    return calibration == null
        ? valueOf(position) / unitsPerDisc
        : calibration.discs(valueOf(position), position.emptyCount());
  }

  /** What costs the evaluator strength in a search, though it breaks no rule. */
  List<String> advice() {
    if (calibration != null) {
      return calibration.allowsPruning()
          ? List.of()
          : List.of(
              "its calibration allows no pruning: its values predict too little, or the measurement was cut short");
    }
    List<String> advice = new ArrayList<>();
    advice.add(
        "it has no calibration, so the search cannot prune and reaches less depth: call calibrate() on the engine's builder");
    double valueSquares = 0;
    double marginSquares = 0;
    for (Map.Entry<Position, Double> solved : testPositions.solved().entrySet()) {
      valueSquares += Math.pow(discsOf(solved.getKey()), 2);
      marginSquares += Math.pow(solved.getValue(), 2);
    }
    double scale = Math.sqrt(valueSquares / marginSquares);
    if (scale > MAX_SCALE || (scale > 0 && scale < 1 / MAX_SCALE)) {
      advice.add(
          String.format(
              Locale.ROOT,
              "its values are about %.2g times real discs, which misleads levels, MCTS and the search's windows, and scores are rounded to 0.01: calibrate it, or set unitsPerDisc()",
              scale));
    }
    return advice;
  }
}
