package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import org.junit.jupiter.api.Test;

class HandicapTest {
  /** Three corners also give Black the last move, and in play are worth about as much as four. */
  @Test
  void theNetworkRatesMoreCornersHigher() {
    assertThat(lead(1)).isGreaterThan(10).isLessThan(lead(2));
    assertThat(lead(2)).isLessThan(lead(3)).isLessThan(lead(4));
  }

  private static double lead(int corners) {
    Position start = Position.initial().withHandicap(Side.BLACK, corners);
    return Engine.create().search(start, Limits.depth(10)).score().discs();
  }
}
