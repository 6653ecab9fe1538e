package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BalancedOpeningsTest {
  private final Engine engine = Engine.create();

  @Test
  void atMostOneOfFortyAreBeyondFourDiscsToADeeperSearch() {
    assertThat(Openings.balanced().first(40, 1))
        .map(game -> engine.search(game.position(), Limits.depth(12)).score().discs())
        .filteredOn(discs -> Math.abs(discs) > 4)
        .hasSizeLessThanOrEqualTo(1);
  }

  @Test
  void aBoardWithFewOpeningsGetsUnfinishedOnesAgainAndAgain() {
    Engine small = Engine.builder().evaluator(position -> 0).build();
    Game start = Game.from(Position.initial(BoardShape.of(3, 3)));

    assertThat(Stream.generate(new BalancedOpenings(small, start, 7, 1)::next).limit(20))
        .noneMatch(game -> game.position().isOver());
  }
}
