package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.internal.calibration.CalibrationFile;
import io.github.othello4j.eval.internal.calibration.ValueMap;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Checks that an evaluator still has the scale that its calibration measured. A fitted map spans
 * all but 0.4% of the values of that time, so most values from a few random games must lie within
 * it, and fill a fair part of it.
 */
public final class CalibrationFit {
  private static final int GAMES = 12;

  /** Each game gives the positions with these shares of the board empty. */
  private static final double[] PHASES = {0.6, 0.45, 0.3, 0.15};

  /** Room for change at each end of a map, as a share of it. A tanh's values crowd there. */
  private static final double MARGIN = 0.05;

  /** The same for a calibration that allows no pruning, which may rest on a single game. */
  private static final double ROUGH_MARGIN = 3;

  /** The values span half of a map or more. Under this share, they have shrunk. */
  private static final double MIN_SPAN = 0.1;

  private final Evaluator evaluator;
  private final Calibration calibration;
  private final BoardShape shape;
  private final int squares;
  private final List<Position> positions = new ArrayList<>();
  private final List<Double> values = new ArrayList<>();

  public CalibrationFit(Evaluator evaluator, Calibration calibration) {
    this.evaluator = evaluator;
    this.calibration = calibration;
    this.shape = calibration.shape();
    this.squares = Long.bitCount(shape.squares());
    SplitMix random = new SplitMix(3);
    for (int game = 0; game < GAMES; game++) {
      Position position = AnyStart.on(shape, random);
      for (double phase : PHASES) {
        int moves = position.emptyCount() - empties(phase);
        position = ReferenceGames.playRandomly(position, moves, random);
        if (position.emptyCount() == empties(phase) && position.legalSquares() != 0) {
          positions.add(position);
        }
      }
    }
  }

  private int empties(double phase) {
    return (int) (phase * squares);
  }

  /**
   * Evaluates until told to pause, and returns whether the check is complete.
   *
   * @throws EvaluatorException if the calibration no longer fits, or the evaluator fails
   */
  public boolean advance(BooleanSupplier pause) {
    CheckedEvaluator checked =
        new CheckedEvaluator(evaluator, null, shape, new NodeCounter(SearchControl.unstoppable()));
    while (values.size() < positions.size()) {
      if (pause.getAsBoolean()) {
        return false;
      }
      Position p = positions.get(values.size());
      values.add(checked.raw(p.mover(), p.opponent(), p.sideToMove()));
    }
    String fault = fault();
    if (fault != null) {
      throw new EvaluatorException(evaluator.name(), fault, null);
    }
    return true;
  }

  /** What is wrong with an evaluator's values, as the rest of a sentence, or null if they fit. */
  public @Nullable String faultOf(ToDoubleFunction<Position> valueOf) {
    positions.forEach(position -> values.add(valueOf.applyAsDouble(position)));
    return fault();
  }

  private @Nullable String fault() {
    // Of all phases, since a map is fitted to several, and values may drift from one to the next.
    double least = values.isEmpty() ? 0 : Collections.min(values);
    double most = values.isEmpty() ? 0 : Collections.max(values);
    List<ValueMap> maps = maps();
    int outside = 0;
    double span = 0;
    double expectedSpan = 0;
    for (double phase : PHASES) {
      int empties = empties(phase);
      ValueMap map = maps.get(empties);
      for (int i = 0; i < positions.size(); i++) {
        outside +=
            positions.get(i).emptyCount() == empties && isOutside(map, values.get(i)) ? 1 : 0;
      }
      span += map.discs(most) - map.discs(least);
      expectedSpan += width(map, empties);
    }
    // Values that never vary have no scale.
    if (span == 0 || (2 * outside <= positions.size() && !(span < MIN_SPAN * expectedSpan))) {
      return null;
    }
    return "has a calibration that no longer fits: on the "
        + shape
        + " board its values "
        + (2 * outside > positions.size() ? "lie outside" : "vary far less than")
        + (maps.stream().allMatch(ValueMap::isLinear)
            ? " the discs that its units stand for, so correct them or calibrate it without keeping its scale"
            : " those that were measured, so calibrate it again");
  }

  private boolean isOutside(ValueMap map, double value) {
    if (map.isLinear()) {
      return Math.abs(map.discs(value)) > squares;
    }
    double margin =
        (calibration.allowsPruning() ? MARGIN : ROUGH_MARGIN) * (map.last() - map.first());
    return value < map.first() - margin || value > map.last() + margin;
  }

  /** A linear map says nothing of the values, but they varied more than they did in two plies. */
  private double width(ValueMap map, int empties) {
    if (!map.isLinear()) {
      return map.discs(map.last()) - map.discs(map.first());
    }
    return calibration.allowsPruning() && empties > 2
        ? Math.max(0, 4 * (calibration.deviation(empties, 0, 2) - 1))
        : 0;
  }

  /** The public type shows its maps only in its file. */
  private List<ValueMap> maps() {
    try {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      calibration.save(file);
      return CalibrationFile.read(new ByteArrayInputStream(file.toByteArray())).maps();
    } catch (IOException e) {
      throw new AssertionError("a calibration does not load again", e);
    }
  }
}
