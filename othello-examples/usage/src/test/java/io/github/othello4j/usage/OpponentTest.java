package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.play.Review;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OpponentTest {
  private final Engine engine = Engine.create();
  private final Position start = Position.initial();

  @Test
  void aLevelPlaysAWholeGame() {
    Game game = Game.initial();
    for (int turn = 0; turn < 120 && !game.position().isOver(); turn++) {
      game = Opponent.reply(engine, game, 1);
    }
    assertThat(game.position().isOver()).isTrue();
  }

  @Test
  void aPersonsMoveHasAChanceAndOneMoveNoRating() {
    assertThat(Opponent.likeAPerson(engine, Game.parse("f5"), start, 1))
        .matches("(d3|c4|f5|e6) has the chance 0\\.25; you: too few moves.*");
  }

  @Test
  void aClockGivesALegalMove() {
    assertThat(Opponent.onTheClock(engine, start, Duration.ofMillis(50))).isIn(start.legalMoves());
  }

  @Test
  void aReviewNamesTheBetterMove() {
    Game game = Game.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X;c2");

    assertThat(Opponent.mistakes(engine, game)).containsExactly("c2 -12, but there was e1 +2");
  }

  @Test
  void aReviewerKnowsTheOpening() {
    Review review = Opponent.thoroughReview(engine, Game.parse("f5d6c3d3c4"));

    assertThat(review.opening()).contains("Tiger");
  }

  @Test
  void theCheckFailsATestOfAFaultyEvaluator() {
    assertThatThrownBy(() -> Opponent.check(position -> Double.NaN))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("returned NaN");
  }
}
