package io.github.othello4j.search;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.internal.evaluation.ReferenceEvaluator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An engine's evaluator for each board: the user's for all, or else the library's best. */
final class BoardEvaluators {
  /** A server may draw a new board for each game. One that is forgotten is measured again. */
  private static final int MOST_BOARDS = 64;

  /**
   * Times the square of a board's squares, a quarter of a {@link Calibrator}'s nodes, since a
   * player waits for them. No time is set, so that the result is the same on every device.
   */
  private static final long BUILT_IN_NODES = 60;

  /** So that a program which creates an engine for each move measures a board once. */
  static final BoardEvaluators DEFAULT = new BoardEvaluators(null, null);

  private final @Nullable Evaluator chosen;
  private final @Nullable Limits limits;

  /** The least recently used comes first. Guarded by this. */
  private final Map<BoardShape, BoardEvaluator> boards = new LinkedHashMap<>();

  /** Either may be null, if the user chose no evaluator or asked for no calibration. */
  BoardEvaluators(@Nullable Evaluator chosen, @Nullable Limits limits) {
    this.chosen = chosen;
    this.limits = limits;
  }

  BoardEvaluator on(BoardShape shape) {
    // Outside the lock, because it may load a network.
    Evaluator evaluator = chosen == null ? ReferenceEvaluator.best(shape) : chosen;
    synchronized (this) {
      BoardEvaluator board = boards.remove(shape);
      if (board == null) {
        board = new BoardEvaluator(evaluator, shape, limitsOn(shape), chosen == null);
      }
      boards.put(shape, board);
      if (boards.size() > MOST_BOARDS) {
        boards.remove(boards.keySet().iterator().next());
      }
      return board;
    }
  }

  private @Nullable Limits limitsOn(BoardShape shape) {
    int squares = Long.bitCount(shape.squares());
    return chosen == null && limits == null
        ? Limits.nodes(BUILT_IN_NODES * squares * squares)
        : limits;
  }
}
