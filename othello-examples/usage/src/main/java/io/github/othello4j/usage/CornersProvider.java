package io.github.othello4j.usage;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;

/** Makes {@link Corners} available by name. It is listed in {@code META-INF/services}. */
// @start region=provider
public final class CornersProvider implements EvaluatorProvider {
  /** For ServiceLoader. */
  public CornersProvider() {}

  @Override
  public String name() {
    return "corners";
  }

  @Override
  public Evaluator create() {
    return new Corners();
  }
}
// @end
