package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An evaluator's values on the positions of {@link ReferenceGames}, taken one at a time. */
final class GameValues {
  /** Below this correlation with the results, values count as predicting nothing. */
  private static final double MIN_CORRELATION = 0.1;

  /** Below this in the last quarter of the game, values count as having the wrong sign. */
  private static final double FLIPPED_CORRELATION = -0.25;

  /** With few games, the correlation must also lie this many standard errors below zero. */
  private static final double FLIPPED_ERRORS = 2.5;

  final ScaleFit scale;

  /** Those that are complete. */
  final List<List<LabelledPosition>> games = new ArrayList<>();

  private final BoardShape shape;
  private final int squares;
  private final ReferenceGames source;
  private final Map<Side, ScaleFit> bySide = new TreeMap<>();
  private List<LabelledPosition> game = List.of();
  private int evaluated;

  GameValues(BoardShape shape) {
    this.shape = shape;
    this.squares = Long.bitCount(shape.squares());
    this.scale = new ScaleFit(squares);
    this.source = ReferenceGames.of(shape);
  }

  boolean isBetweenGames() {
    return evaluated == game.size();
  }

  /** Plays a game or evaluates a position, and returns the size of the game that ends, or 0. */
  int step(CheckedEvaluator evaluator) {
    if (isBetweenGames()) {
      game = source.get(games.size());
      evaluated = 0;
    } else {
      LabelledPosition labelled = game.get(evaluated);
      Position p = labelled.position();
      double value = evaluator.raw(p.mover(), p.opponent(), p.sideToMove());
      scale.add(labelled, value);
      bySide.computeIfAbsent(p.sideToMove(), side -> new ScaleFit(squares)).add(labelled, value);
      evaluated++;
    }
    if (!isBetweenGames()) {
      return 0;
    }
    games.add(game);
    return game.size();
  }

  boolean predictResults() {
    return Math.max(scale.correlation(squares / 4), scale.correlation(squares)) >= MIN_CORRELATION;
  }

  /**
   * Each colour is tested alone, because an evaluator that scores for Black is right half the time.
   */
  void requireRightSign(String evaluator) {
    double standardError = 1 / Math.sqrt((double) games.stream().distinct().count());
    double bound = Math.min(FLIPPED_CORRELATION, -FLIPPED_ERRORS * standardError);
    List<Side> flipped = new ArrayList<>();
    bySide.forEach(
        (side, fit) -> {
          if (fit.correlation(squares / 4) < bound
              && fit.correlation(squares) < -FLIPPED_CORRELATION) {
            flipped.add(side);
          }
        });
    if (!flipped.isEmpty()) {
      String when = flipped.size() == 1 ? " when " + flipped.get(0) + " is to move" : "";
      throw new EvaluatorException(
          evaluator,
          "has its sign flipped"
              + when
              + ": on the "
              + shape
              + " board it is higher where the side to move does worse",
          null);
    }
  }
}
