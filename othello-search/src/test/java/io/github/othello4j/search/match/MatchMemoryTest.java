package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.FreshJvm;
import io.github.othello4j.search.contract.Known;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class MatchMemoryTest {
  @Test
  @Timeout(300)
  void aMatchOnEightThreadsKeepsLessThanHalfAMegabyteAGame() throws Exception {
    assertThat(FreshJvm.run(LongMatch.class, "-Xmx50m"))
        .anyMatch(line -> line.contains("played 100"));
  }

  static final class LongMatch {
    private LongMatch() {}

    public static void main(String[] args) {
      Player deepening = Players.of(Engine.create(), Limits.depth(3).withSolveFrom(8));
      Engine mcts = Engine.builder().algorithm(Algorithm.mcts()).build();
      Match match =
          Match.builder().games(100).openings(Known.randomOpenings(50)).threads(8).build();
      MatchResult result = match.play(deepening, Players.of(mcts, Limits.nodes(30)));
      System.out.println("played " + result.games());
    }
  }
}
