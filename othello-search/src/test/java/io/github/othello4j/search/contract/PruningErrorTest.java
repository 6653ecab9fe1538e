package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import org.junit.jupiter.api.Test;

class PruningErrorTest {
  @Test
  void probCutSavesMostNodesAndChangesScoresLittle() {
    Engine pruned = Engine.create();
    Engine fullWidth = Engine.builder().selective(false).build();
    int positions = 30;
    double error = 0;
    long prunedNodes = 0;
    long fullWidthNodes = 0;
    for (int seed = 0; seed < positions; seed++) {
      Position position = Known.randomGame(seed).get(12 + seed % 20);
      SearchResult quick = pruned.search(position, Limits.depth(7));
      SearchResult right = fullWidth.search(position, Limits.depth(7));
      error += Math.abs(quick.score().discs() - right.score().discs());
      prunedNodes += quick.nodes();
      fullWidthNodes += right.nodes();
    }

    assertThat(error / positions).as("mean error in discs").isLessThan(0.6);
    assertThat(prunedNodes).isLessThan(fullWidthNodes / 2);
  }
}
