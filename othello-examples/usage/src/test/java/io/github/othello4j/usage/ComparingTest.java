package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import org.junit.jupiter.api.Test;

class ComparingTest {
  @Test
  void theHeuristicWithALookAheadIsBetterThanItself() {
    Evaluator heuristic = Evaluators.load("heuristic");
    Engine engine = Engine.builder().evaluator(heuristic).build();
    Evaluator farSighted = position -> engine.search(position, Limits.depth(1)).score().discs();
    assertThat(Comparing.isBetter(heuristic)).isFalse();
    assertThat(Comparing.isBetter(farSighted)).isTrue();
  }
}
