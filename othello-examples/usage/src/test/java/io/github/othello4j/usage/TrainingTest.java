package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Limits;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  @Test
  void theTrainedNetworkIsSavedAndPlays(@TempDir Path folder) throws Exception {
    Position position = Game.parse("f5d6c3").position();

    var move = Training.train(folder, 5).search(position, Limits.depth(2)).bestMove();

    assertThat(position.legalMoves()).contains(move);
    assertThat(Evaluators.load(folder.resolve("mine.net")).evaluate(position))
        .isNotEqualTo(Evaluators.load("neural").evaluate(position));
  }
}
