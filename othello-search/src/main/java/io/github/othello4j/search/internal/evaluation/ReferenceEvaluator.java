package io.github.othello4j.search.internal.evaluation;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.heuristic.Heuristic;
import io.github.othello4j.eval.network.PatternNetwork;

/** The library's own evaluator for a board, for work that must not depend on the user's. */
public final class ReferenceEvaluator {
  private ReferenceEvaluator() {}

  /** The bundled network, or else the heuristic. A WebAssembly module holds no network. */
  public static Evaluator of(BoardShape shape) {
    if (!Platform.isTeaVm()) {
      if (shape.equals(BoardShape.STANDARD)) {
        return PatternNetwork.bundled();
      }
    }
    return new Heuristic();
  }
}
