package io.github.othello4j.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Features;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import org.junit.jupiter.api.Test;

class TermsTest {
  private static final Position POSITION = Game.parse("f5d6c3d3").position();

  private static final Terms TERMS =
      Terms.named("mine")
          .lead("discs", (own, other, shape) -> Long.bitCount(own), 8, 16)
          .term("parity", Features::parity, 3);

  @Test
  void theValueIsTheSumOfTaperedShares() {
    Position position = Game.parse("f5").position();
    Evaluator mine = TERMS.build();
    double discs = (8 + 8 * 5 / 64.0) * (1 - 4);
    assertThat(mine.explain(position)).containsExactly(entry("discs", discs), entry("parity", 3.0));
    assertThat(mine.evaluate(position)).isEqualTo(discs + 3);
    assertThat(
            mine.openSession(position.shape())
                .evaluate(position.mover(), position.opponent(), position.sideToMove()))
        .isEqualTo(discs + 3);
  }

  @Test
  void theWeightsAreParameters() {
    Evaluator mine = TERMS.build();
    assertThat(mine.parameters()).hasToString("discs.early=8,discs.late=16,parity=3");
    Evaluator other = mine.withParameters(mine.parameters().with("parity", 5));
    assertThat(other.evaluate(POSITION)).isEqualTo(mine.evaluate(POSITION) - 2);
    assertThatThrownBy(() -> mine.withParameters(Parameters.none()))
        .hasMessageContaining("discs.early");
    assertThatThrownBy(() -> TERMS.term("discs", Features::parity, 1))
        .hasMessageContaining("two terms");
    assertThatThrownBy(() -> TERMS.term("more", Features::parity)).hasMessageContaining("not 0");
  }

  @Test
  void itIsForOrdinaryOthelloUnlessItSays() {
    BoardShape anti = BoardShape.STANDARD.withAnti(true);
    assertThat(TERMS.build().supports(anti)).isFalse();
    assertThat(TERMS.supporting(BoardShape::isAnti).build().supports(anti)).isTrue();
  }

  @Test
  void theHeuristicCanBeWrittenAsTerms() {
    Evaluator heuristic = Evaluators.load("heuristic");
    Evaluator terms =
        Terms.named("twin")
            .lead("corner", (own, other, shape) -> Features.cornerCount(own, shape), 1, 1)
            .lead("x-square", Features::xSquares, 1, 1)
            .lead("c-square", Features::cSquares, 1, 1)
            .lead("mobility", (a, b, shape) -> Math.sqrt(Features.mobility(a, b, shape)), 1, 1)
            .lead("frontier", Features::frontier, 1, 1)
            .lead("stable", Features::stableCount, 1, 1)
            .term("parity", Features::parity, 1, 1)
            .build();
    Parameters weights = terms.parameters();
    for (String name : weights.names()) {
      weights = weights.with(name, heuristic.parameters().get(name));
    }
    Evaluator twin = terms.withParameters(weights);
    for (Position p = POSITION; !p.isOver(); p = p.play(p.legalMoves().get(0))) {
      assertThat(twin.evaluate(p)).isEqualTo(heuristic.evaluate(p));
      assertThat(twin.explain(p)).isEqualTo(heuristic.explain(p));
    }
  }

  @Test
  void theHeuristicHasParametersForEachGoal() {
    Evaluator heuristic = Evaluators.load("heuristic");
    Position ordinary = Game.parse("f5").position();
    Position anti =
        Position.of(
            ordinary.mover(),
            ordinary.opponent(),
            ordinary.sideToMove(),
            ordinary.shape().withAnti(true));
    Evaluator changed =
        heuristic.withParameters(heuristic.parameters().with("anti.frontier.early", 9));
    assertThat(changed.evaluate(ordinary)).isEqualTo(heuristic.evaluate(ordinary));
    assertThat(changed.evaluate(anti)).isLessThan(heuristic.evaluate(anti));
    assertThat(changed.explain(anti).values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(changed.evaluate(anti), within(1e-9));
  }
}
