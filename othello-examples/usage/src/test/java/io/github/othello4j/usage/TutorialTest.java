package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.check.EvaluatorCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
  @Test
  void aFewGamesTeachEnoughToPassTheCheckAndWinGames(@TempDir Path folder) throws Exception {
    NTuple mine = Tutorial.train(folder, 1500);

    assertThat(EvaluatorCheck.of(mine).agreement()).isGreaterThan(0.85);
    assertThat(Tutorial.match(mine, 24).pointShare()).isGreaterThan(0.25);
  }
}
