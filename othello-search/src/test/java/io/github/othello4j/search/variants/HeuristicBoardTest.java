package io.github.othello4j.search.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import org.junit.jupiter.api.Test;

class HeuristicBoardTest {
  /** A network that was trained on this board gives +3. */
  @Test
  void theDefaultEngineScoresAnEvenStartAsEven() {
    Position start =
        Position.parse("-#------------#---#--------OX---#--XO--------#---------#----#--- X");

    assertThat(Engine.create().search(start, Limits.depth(8)).score().discs()).isBetween(-6.0, 6.0);
  }
}
