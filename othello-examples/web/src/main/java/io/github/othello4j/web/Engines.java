package io.github.othello4j.web;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Engine#create()} plays with on each board, from networks that are fetched. Only the
 * last board's engine is kept, since each holds a table.
 */
final class Engines {
  /** The names that the build gives the bundled networks. */
  private static final Map<BoardShape, String> FILES =
      Map.of(
          BoardShape.STANDARD,
          "network.bin",
          BoardShape.STANDARD.withAnti(true),
          "network-anti.bin",
          BoardShape.of(6, 6),
          "network-6x6.bin");

  /** Times the square of a board's squares, as in {@link Engine#create()}, so both play alike. */
  private static final long CALIBRATION_NODES = 60;

  private final Map<BoardShape, Evaluator> evaluators = new HashMap<>();
  private @Nullable BoardShape board;
  private @Nullable Engine engine;
  private @Nullable SearchSession session;

  /** Null if the board has no network. */
  static @Nullable String networkFile(BoardShape shape) {
    return FILES.get(shape);
  }

  /** For exact solves, whose scores no evaluator changes. */
  static Engine withoutNetwork() {
    return Engine.builder().evaluator(Evaluators.load("heuristic")).build();
  }

  void add(PatternNetwork network) {
    evaluators.put(network.board(), network);
  }

  /** The board's network, if it has one, must have been added. */
  Engine on(BoardShape shape) {
    if (engine == null || !shape.equals(board)) {
      Evaluator evaluator = evaluators.computeIfAbsent(shape, Engines::heuristic);
      engine = Engine.builder().evaluator(evaluator).build();
      board = shape;
      if (session != null) {
        session.close();
        session = null;
      }
    }
    return engine;
  }

  /** For searches on time, which are not repeatable anyway. */
  SearchSession sessionOn(BoardShape shape) {
    Engine current = on(shape);
    if (session == null) {
      session = current.newSession();
    }
    return session;
  }

  private static Evaluator heuristic(BoardShape shape) {
    if (FILES.containsKey(shape)) {
      throw new IllegalStateException(FILES.get(shape) + " does not hold a network for " + shape);
    }
    Evaluator heuristic = Evaluators.load("heuristic");
    int squares = Long.bitCount(shape.squares());
    Limits limits = Limits.nodes(CALIBRATION_NODES * squares * squares);
    try {
      return heuristic.withCalibration(
          Calibrator.create().keepingScale().withLimits(limits).calibrate(heuristic, shape));
    } catch (EvaluatorException worseThanChance) {
      return heuristic; // As it may be on an odd board, where it still has to play.
    }
  }
}
