package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Move;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariantsExampleTest {
  @Test
  void eachVariantHasTheFirstMovesOfItsOwnStart() {
    List<String> moves = Variants.firstMoves(1).stream().map(Move::toString).toList();

    assertThat(moves.get(0)).isIn("d3", "c4", "f5", "e6");
    assertThat(moves.get(1)).isIn("c2", "b3", "e4", "d5");
    assertThat(moves.get(2)).isEqualTo("e1");
  }
}
