package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PruningErrorTest {
  /**
   * The bound is a share of what two plies less would change, so that it suits any network. With
   * margins a third narrower, every row fails.
   */
  @ParameterizedTest
  @CsvSource({"5, 200, 0.18", "7, 100, 0.32", "8, 60, 0.65"})
  void probCutSavesMostNodesAndChangesScoresLittle(int depth, int positions, double share) {
    Engine pruned = Engine.create();
    Engine fullWidth = Engine.builder().selective(false).build();
    double error = 0;
    double shallowError = 0;
    long prunedNodes = 0;
    long fullWidthNodes = 0;
    for (int seed = 0; seed < positions; seed++) {
      Position position = Known.randomGame(seed).get(12 + seed % 20);
      SearchResult quick = pruned.search(position, Limits.depth(depth));
      SearchResult right = fullWidth.search(position, Limits.depth(depth));
      SearchResult shallow = fullWidth.search(position, Limits.depth(depth - 2));
      shallowError += Math.abs(shallow.score().discs() - right.score().discs());
      error += Math.abs(quick.score().discs() - right.score().discs());
      prunedNodes += quick.nodes();
      fullWidthNodes += right.nodes();
    }

    assertThat(error / shallowError).isLessThan(share);
    assertThat(prunedNodes).isLessThan(fullWidthNodes / 2);
  }
}
