package io.github.othello4j.usage;

import io.github.othello4j.core.Features;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.eval.Terms;

/** An evaluator whose weights are yet to be tuned. It is listed in {@code META-INF/services}. */
// @start region=five-terms
public final class FiveTerms implements EvaluatorProvider {
  /** For ServiceLoader. */
  public FiveTerms() {}

  @Override
  public String name() {
    return "five";
  }

  @Override
  public Evaluator create() {
    return Terms.named(name())
        .lead("corner", (own, other, shape) -> Features.cornerCount(own, shape), 1, 1)
        .lead("x-square", Features::xSquares, 1, 1)
        .lead("mobility", Features::mobility, 1, 1)
        .lead("frontier", Features::frontier, 1, 1)
        .lead("stable", Features::stableCount, 1, 1)
        .fast()
        .build();
  }
}
// @end
