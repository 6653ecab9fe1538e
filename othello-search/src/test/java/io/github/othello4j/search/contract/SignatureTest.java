package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The nodes of fixed searches on one thread. A refactoring must not change them; a change to the
 * search or the weights does, and then updates them here.
 */
@Tag("kernel")
class SignatureTest {
  private static final List<Position> MIDGAMES =
      List.of(Known.MIDGAME, Known.randomGame(1).get(14), Known.randomGame(2).get(30));

  @Test
  void midgameWithTheNetwork() {
    assertThat(nodes(Engine.create(), Limits.depth(11))).isEqualTo(33_515);
  }

  @Test
  void midgameAtFullWidth() {
    assertThat(nodes(Known.engine(), Limits.depth(7))).isEqualTo(45_949);
  }

  @Test
  void solver() {
    SearchResult proof = Engine.create().solve(Known.FFO_40);

    assertThat(proof.bestMove() + " " + proof.score()).isEqualTo("a2 +38");
    assertThat(proof.nodes()).isEqualTo(8_005_971);
  }

  /** Playouts are the limit, so the signature is how many it takes to prove who wins. */
  @Test
  void monteCarlo() {
    Position endgame = Known.randomGame(4).get(50);

    assertThat(Stream.of(Algorithm.mcts(), Algorithm.mctsRollouts()))
        .map(algorithm -> Engine.builder().algorithm(algorithm).build())
        .map(engine -> engine.analyze(endgame, Limits.none()).nodes())
        .containsExactly(8_270L, 28_704L);
  }

  private static long nodes(Engine engine, Limits limits) {
    return MIDGAMES.stream().mapToLong(position -> engine.search(position, limits).nodes()).sum();
  }
}
