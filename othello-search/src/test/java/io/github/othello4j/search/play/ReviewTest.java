package io.github.othello4j.search.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.contract.Tripwire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ReviewTest {
  private static final Limits QUICK = Limits.depth(2).withSolveFrom(10);
  private static final Game GAME = Known.FIVE_PASSES;

  private final Engine engine = Known.engine();

  @Test
  void everyMoveAndPassHasAnEntryInOrder() {
    List<ReviewedMove> heard = new ArrayList<>();
    Review review = Review.of(engine, GAME, QUICK, heard::add);

    assertThat(review.isComplete()).isTrue();
    assertThat(review.moves()).isEqualTo(heard);
    assertThat(heard).map(move -> move.played().move()).isEqualTo(GAME.moves());
    assertThat(heard).map(ReviewedMove::position).isEqualTo(GAME.undo().positions());
    assertThat(heard).allMatch(move -> move.loss() >= 0);
    assertThat(heard).allMatch(move -> move.position().emptyCount() > 10 || move.isExact());
  }

  @Test
  void exactLossesAddUpToTheChangeInScore() {
    List<ReviewedMove> ending =
        Review.of(engine, GAME, QUICK).moves().stream()
            .filter(move -> move.position().emptyCount() <= 10)
            .toList();
    Position first = ending.get(0).position();
    Side side = first.sideToMove();
    double score = engine.solve(first).score().discs();

    for (ReviewedMove move : ending) {
      Position end = Known.after(move.position(), move.best().line());
      assertThat((double) end.margin(move.side())).isEqualTo(move.best().score().discs());
      score += move.side() == side ? -move.loss() : move.loss();
      assertThat(move.discsFor(side)).isEqualTo(score);
    }
    assertThat(score).isEqualTo(GAME.position().margin(side));
    assertThat(ending).anyMatch(move -> move.loss() > 0);
  }

  @Test
  void aMistakeShowsTheBestMoveAndCountsInItsPlayersTotals() {
    Review review = Review.of(engine, Game.from(Known.SIX_MOVES).play(Move.parse("c2")));

    assertThat(review.moves()).hasToString("[c2 -12 (best e1 +2)]");
    assertThat(review.totalLoss(Side.BLACK)).isEqualTo(14);
    assertThat(review.meanLoss(Side.BLACK)).isEqualTo(14);
    assertThat(review.mistakes(Side.BLACK, 14)).isEqualTo(review.moves());
    assertThat(review.mistakes(Side.BLACK, 14.5)).isEmpty();
    assertThat(review.totalLoss(Side.WHITE)).isZero();
    assertThat(review.meanLoss(Side.WHITE)).isZero();
  }

  @Test
  void aMoveAsGoodAsTheBestIsTheBest() {
    for (Move move : Position.initial().legalMoves()) {
      Review review = Review.of(engine, Game.initial().play(move), QUICK);

      assertThat(review.moves().get(0).best().move()).isEqualTo(move);
    }
  }

  @Test
  void limitsTooTightForOnePlyStillGiveRealScores() {
    Game opening = Game.parse("c4e3f4c3f5g4");

    assertThat(Review.of(engine, opening, Limits.time(Duration.ZERO)).moves())
        .hasToString(Review.of(engine, opening, Limits.depth(1)).moves().toString());
  }

  @Test
  void aCancelledReviewKeepsOnlyTheMovesThatItFinished() {
    Cancellation cancellation = new Cancellation();
    Tripwire evaluator = new Tripwire(300, cancellation::cancel);
    Engine tripped = Known.engine(Algorithm.iterativeDeepening(), evaluator);
    Limits limits = QUICK.withCancellation(cancellation);

    Review review = Review.of(tripped, GAME, limits);

    assertThat(evaluator.calls()).isEqualTo(300);
    assertThat(review.isComplete()).isFalse();
    assertThat(review.moves()).isNotEmpty();
    assertThat(Review.of(tripped, GAME, QUICK).moves().subList(0, review.moves().size()))
        .hasToString(review.moves().toString());
    assertThat(Review.of(tripped, GAME, limits).moves()).isEmpty();
  }

  @Test
  void anInterruptEndsAReviewAndStaysSet() {
    Review review = Review.of(engine, GAME, QUICK, move -> Thread.currentThread().interrupt());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(review.moves()).hasSize(1);
  }
}
