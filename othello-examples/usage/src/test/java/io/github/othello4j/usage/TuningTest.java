package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuningTest {
  @Test
  void theFiveTermsLearnThatXSquaresAreBad(@TempDir Path folder) throws Exception {
    Evaluator tuned = Tuning.tune(Evaluators.load("five"), folder.resolve("five.txt"), 20);
    assertThat(tuned.parameters().get("x-square.early")).isNegative();
  }

  @Test
  void theCurvedEvaluatorTakesOtherValues() {
    Evaluator mine = new Tuning.Curved();
    assertThat(mine.withParameters(mine.parameters().with("power", 0.5)))
        .hasFieldOrPropertyWithValue("power", 0.5);
  }
}
