package io.github.othello4j.usage;

import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;

/** Finding an evaluator by name. */
final class NamedEvaluator {
  private NamedEvaluator() {}

  static Engine engine() {
    // @start region=named-evaluator
    Engine engine = Engine.builder().evaluator(Evaluators.load("corners")).build();
    // @end
    return engine;
  }
}
