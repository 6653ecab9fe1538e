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
    // Self-play seldom labels the first moves, so a few games change only later values.
    Position position = Game.parse("f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6").position();

    var move = Training.train(folder, 5).search(position, Limits.depth(2)).bestMove();

    assertThat(position.legalMoves()).contains(move);
    assertThat(Evaluators.load(folder.resolve("mine.net")).evaluate(position))
        .isNotEqualTo(Evaluators.load("neural").evaluate(position));
  }
}
