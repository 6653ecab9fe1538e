package io.github.othello4j.search.internal.evaluation;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.heuristic.Heuristic;
import io.github.othello4j.eval.network.PatternNetwork;

/** The library's own evaluator for a board, for work that must not depend on the user's. */
public final class ReferenceEvaluator {
  private ReferenceEvaluator() {}

  /** The board's bundled network, which alone is loaded, or else the heuristic. */
  public static Evaluator best(BoardShape shape) {
    PatternNetwork network = PatternNetwork.bundled(shape).orElse(null);
    return network == null ? new Heuristic() : network;
  }

  /** The {@link #best}, except in a WebAssembly module, which need not hold a network. */
  public static Evaluator of(BoardShape shape) {
    if (!Platform.isTeaVm()) {
      return best(shape);
    }
    return new Heuristic();
  }
}
