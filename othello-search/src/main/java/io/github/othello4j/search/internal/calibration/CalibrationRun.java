package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.internal.calibration.CalibrationFile;
import io.github.othello4j.eval.internal.calibration.ValueMap;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/**
 * One calibration. It evaluates the positions of {@link ReferenceGames} for the map to discs, and
 * then searches some of them at full width, with that map, until the limits are reached.
 */
public final class CalibrationRun {
  /** About two seconds, games included, for the bundled network on a cold JVM with no flag. */
  private static final long DEFAULT_NODES = 1_000_000;

  /** The games take about a third of the time. */
  private static final int NODES_A_GAME = 2500;

  private static final int MIN_GAMES = 10;
  private static final int MAX_GAMES = 4000;

  /** Every position is searched this deep, and each further ply is given to half as many. */
  private static final int MIN_DEPTH = 4;

  /** A full-width search visits about this to the power of its depth. */
  private static final double BRANCHING = 3.5;

  /** The deepest search takes at most about this share of the nodes. */
  private static final double DEEPEST_SHARE = 1 / 30.0;

  /** Deeper searches from a solved position would see the end, which the solver's never do. */
  private static final int ENDGAME_DEPTH = 2;

  /** Below this correlation with the results, values count as predicting nothing. */
  private static final double MIN_CORRELATION = 0.1;

  /** Below this in the last quarter of the game, values count as having the wrong sign. */
  private static final double FLIPPED_CORRELATION = -0.25;

  /** With few games, the correlation must also lie this many standard errors below zero. */
  private static final double FLIPPED_ERRORS = 2.5;

  private final Evaluator evaluator;
  private final BoardShape shape;
  private final int squares;
  private final SearchControl control;
  private final Map<Side, ScaleFit> bySide = new TreeMap<>();
  private final List<List<LabelledPosition>> games = new ArrayList<>();

  private CalibrationRun(Evaluator evaluator, BoardShape shape, SearchLimits limits) {
    this.evaluator = evaluator;
    this.shape = shape;
    this.squares = Long.bitCount(shape.squares());
    SearchLimits bounded = limits.copy();
    if (bounded.nodes == Long.MAX_VALUE) {
      bounded.nodes = (long) (DEFAULT_NODES * boardCost());
    }
    this.control = new SearchControl(bounded, squares);
  }

  /**
   * Measures an evaluator on a board that it supports.
   *
   * @param keepScale whether to trust its units a disc rather than fit a map
   * @throws CancellationException if it is cancelled or the thread is interrupted
   */
  public static Calibration measure(
      Evaluator evaluator, BoardShape shape, SearchLimits limits, boolean keepScale) {
    return new CalibrationRun(evaluator, shape, limits).run(keepScale);
  }

  private Calibration run(boolean keepScale) {
    ScaleFit scale = evaluateGames();
    requireRightSign();
    ValueMap declared = ValueMap.linear(evaluator.unitsPerDisc());
    List<ValueMap> maps =
        keepScale ? Collections.nCopies(squares + 1, declared) : scale.maps(declared);
    Calibration mapOnly = publish(new CalibrationFile(shape, maps, null));
    if (Math.max(scale.correlation(squares / 4), scale.correlation(squares)) < MIN_CORRELATION) {
      return mapOnly;
    }
    ErrorFit errors = searchPositions(EngineSettings.fullWidth(evaluator, mapOnly));
    return publish(new CalibrationFile(shape, maps, errors.model()));
  }

  /**
   * Each colour is tested alone, because an evaluator that scores for Black is right half the time.
   */
  private void requireRightSign() {
    double standardError = 1 / Math.sqrt((double) games.stream().distinct().count());
    double bound = Math.min(FLIPPED_CORRELATION, -FLIPPED_ERRORS * standardError);
    List<Side> flipped = new ArrayList<>();
    bySide.forEach(
        (side, scale) -> {
          if (scale.correlation(squares / 4) < bound
              && scale.correlation(squares) < -FLIPPED_CORRELATION) {
            flipped.add(side);
          }
        });
    if (!flipped.isEmpty()) {
      String when = flipped.size() == 1 ? " when " + flipped.get(0) + " is to move" : "";
      throw new EvaluatorException(
          evaluator.name(),
          "has its sign flipped"
              + when
              + ": on the "
              + shape
              + " board it is higher where the side to move does worse",
          null);
    }
  }

  /** A smaller board needs only this share of the nodes. */
  private double boardCost() {
    return squares * squares / (64.0 * 64);
  }

  /** Takes at most half of the limits, except for the first few games, which no limit stops. */
  private ScaleFit evaluateGames() {
    ScaleFit scale = new ScaleFit(squares);
    ReferenceGames source = new ReferenceGames(shape);
    NodeCounter counter = new NodeCounter(control.withoutTimeOrNodes());
    CheckedEvaluator checked = new CheckedEvaluator(evaluator, null, shape, counter);
    long wanted = Math.min(MAX_GAMES, (long) (control.limits().nodes / boardCost() / NODES_A_GAME));
    try {
      while (games.size() < MIN_GAMES || (games.size() < wanted && !control.isHalfSpent())) {
        counter.check();
        List<LabelledPosition> game = source.next();
        for (LabelledPosition labelled : game) {
          Position p = labelled.position();
          double value = checked.raw(p.mover(), p.opponent(), p.sideToMove());
          scale.add(labelled, value);
          bySide
              .computeIfAbsent(p.sideToMove(), side -> new ScaleFit(squares))
              .add(labelled, value);
        }
        games.add(game);
        control.addNodes(game.size());
      }
    } catch (SearchAborted aborted) {
      throw cancelled();
    }
    return scale;
  }

  private ErrorFit searchPositions(EngineSettings settings) {
    ErrorFit errors = new ErrorFit(squares);
    SplitMix random = new SplitMix(2);
    List<LabelledPosition> all = games.stream().flatMap(List::stream).collect(Collectors.toList());
    for (int i = 0; !control.isStopped(); i++) {
      if (i < games.size()) {
        searchEndgame(games.get(i), settings, errors);
      }
      // Positions inside a search follow a poor move or two.
      Position from = all.get((int) (random.nextDouble() * all.size())).position();
      Position position = ReferenceGames.playRandomly(from, 2, random);
      int depth = depth(i, position.emptyCount());
      if (depth > 0) {
        errors.addMidgame(
            position.emptyCount(), DepthScores.of(position, depth, settings, control));
      }
      control.addNodes(1);
    }
    StopReason reason = control.stopReason();
    if (reason == StopReason.CANCELLED || reason == StopReason.INTERRUPTED) {
      throw cancelled();
    }
    return errors;
  }

  /** Searches the first two solved positions of a game, one of each parity. */
  private void searchEndgame(
      List<LabelledPosition> game, EngineSettings settings, ErrorFit errors) {
    for (LabelledPosition labelled : game) {
      Position position = labelled.position();
      int unsolved = position.emptyCount() - ReferenceGames.SOLVED_EMPTIES;
      if (unsolved == 0 || unsolved == -1) {
        List<Double> scores = DepthScores.of(position, ENDGAME_DEPTH, settings, control);
        errors.addEndgame(position.emptyCount(), scores, labelled.discs());
      }
    }
  }

  /** How deep to search the position with a number. The solver takes over near the end. */
  private int depth(int number, int empties) {
    double deepest =
        StrictMath.log(DEEPEST_SHARE * control.limits().nodes) / StrictMath.log(BRANCHING);
    int depth = Math.min((int) deepest, MIN_DEPTH + Integer.numberOfTrailingZeros(number + 1));
    return Math.min(Math.max(MIN_DEPTH, depth), empties - squares / 8);
  }

  private CancellationException cancelled() {
    return new CancellationException("the calibration of " + evaluator.name() + " was cancelled");
  }

  /** The public type has no constructor but its file's, so what is saved is always what is used. */
  private static Calibration publish(CalibrationFile content) {
    try {
      return Calibration.load(new ByteArrayInputStream(content.toBytes()));
    } catch (IOException e) {
      throw new AssertionError("a new calibration does not load", e);
    }
  }
}
