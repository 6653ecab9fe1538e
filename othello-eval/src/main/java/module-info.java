/** Othello evaluators: the SPI, heuristics, neural networks and their training. */
@SuppressWarnings("module") // The sibling named below is compiled later.
module io.github.othello4j.eval {
  requires transitive io.github.othello4j.core;
  requires static org.jspecify;

  exports io.github.othello4j.eval;
  exports io.github.othello4j.eval.network;
  exports io.github.othello4j.eval.samples;
  exports io.github.othello4j.eval.internal.calibration to
      io.github.othello4j.search;
  exports io.github.othello4j.eval.internal.heuristic to
      io.github.othello4j.search;
  exports io.github.othello4j.eval.internal.io to
      io.github.othello4j.search;
  exports io.github.othello4j.eval.internal.samples to
      io.github.othello4j.search;

  uses io.github.othello4j.eval.EvaluatorProvider;
}
