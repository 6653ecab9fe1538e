package io.github.othello4j.search.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.MctsOptions;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardSettingsTest {
  private static final Evaluator HEURISTIC = Evaluators.load("heuristic");

  @TempDir Path folder;

  private static SelfPlay.Builder small(Evaluator evaluator) {
    return SelfPlay.builder(evaluator).depth(1).solveFrom(4).gamesPerShard(1);
  }

  @Test
  void otherSettingsAreRefusedByNameBeforeAnythingIsPlayed() throws Exception {
    small(HEURISTIC).build().writeShards(folder, 1);
    Map.of(
            "evaluator #", small(position -> 1.01 * HEURISTIC.evaluate(position)),
            "with depth 1, not 2: use another folder", small(HEURISTIC).depth(2),
            "playouts none, not 5", small(HEURISTIC).mcts(5, MctsOptions.defaults()),
            "with exact from 4, not 5:", small(HEURISTIC).solveFrom(5),
            "with games a shard 1, not 2:", small(HEURISTIC).gamesPerShard(2),
            "with seed 0, not 3:", small(HEURISTIC).seed(3),
            "X anti:",
                small(HEURISTIC)
                    .startPosition(Position.initial(BoardShape.STANDARD.withAnti(true))))
        .forEach(
            (message, other) ->
                assertThatIOException()
                    .isThrownBy(() -> other.build().writeShards(folder, 2))
                    .withMessageContaining(SelfPlay.fileName(0))
                    .withMessageContaining(message));
    assertThat(folder.resolve(SelfPlay.fileName(1))).doesNotExist();
  }

  @Test
  void theSameValuesUnderAnotherNameResumeOnAnyThreads() throws Exception {
    small(HEURISTIC).build().writeShards(folder, 1);
    Evaluator unnamed = position -> HEURISTIC.evaluate(position);
    assertThat(small(unnamed).threads(2).build().writeShards(folder, 2)).hasSize(2);
  }

  @Test
  void aShardOfVersion2IsKept() throws Exception {
    Path old = folder.resolve(SelfPlay.fileName(0));
    try (InputStream in = getClass().getResourceAsStream("version-2.samples")) {
      Files.copy(in, old);
    }
    byte[] before = Files.readAllBytes(old);
    SelfPlay selfPlay = small(HEURISTIC).build();
    assertThat(selfPlay.writeShards(folder, 2)).allMatch(Files::exists);
    assertThat(old).hasBinaryContent(before);
    try (InputStream in = Files.newInputStream(old)) {
      assertThat(selfPlay.checkShard(in, "old")).isFalse();
    }
  }
}
