package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import org.junit.jupiter.api.Test;

class PuzzlesTest {
  @Test
  void aPuzzleHasItsSolutionAndADifficulty() {
    String board = "-XXXXXXX--XXXXX-OOXXXXXOOOOXXXXOOOOOXOXOOOOOOXXO-O-OOOXOO--OOO-- X";
    assertThat(Puzzles.in(Engine.create(), Game.from(Position.parse(board))))
        .singleElement()
        .asString()
        .matches(board + " \\[c8, b8, c7\\] \\d+");
  }
}
