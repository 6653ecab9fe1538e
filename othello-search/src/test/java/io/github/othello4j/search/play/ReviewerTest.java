package io.github.othello4j.search.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.human.HumanModel;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewerTest {
  /** Dufour against Reijnders, game 98 of the WTHOR database for 2024. */
  private static final Game GAME =
      Game.parse(
          "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3g3h5h2d2c5b6b4e3b5c6d8g8c8e8c7b8e2a3a4a5b3e1c1f2f1"
              + "g1a6a7g2a2g7h1b2h7b7a8b1a1c2d1h8");

  private final Engine engine = Known.engine();
  private final Reviewer quick =
      Reviewer.of(engine).withLimits(Limits.depth(2)).withSolveFrom(11).withSelectiveFrom(0);

  @Test
  void aReviewRatesWithTheNetworkUnlessGivenAModelAndOnlyTheOrdinaryGame() {
    HumanModel model = HumanModel.bundled();
    Engine network = Engine.create();
    Reviewer reviewer =
        Reviewer.of(Known.engine())
            .withLimits(Limits.depth(1))
            .withSolveFrom(0)
            .withSelectiveFrom(0);
    Review review = reviewer.review(Known.FIVE_PASSES);
    ReviewedMove move = review.moves().get(20);
    Review small = reviewer.review(Game.from(Position.initial(BoardShape.of(4, 4))));

    assertThat(review.rating(Side.WHITE).orElseThrow())
        .hasToString(model.rate(network, Known.FIVE_PASSES, Side.WHITE).toString());
    assertThat(review.chanceOfBest(move, 1400))
        .hasValue(model.chanceOfBest(network, move.position(), move.best().move(), 1400));
    assertThat(reviewer.withModel(model).review(Known.FIVE_PASSES).chanceOfBest(move, 1400))
        .hasValue(model.chanceOfBest(engine, move.position(), move.best().move(), 1400));
    assertThat(small.rating(Side.BLACK)).isEmpty();
  }

  @Test
  void byDefaultTheLateMiddleGameIsExact() {
    Reviewer reviewer = Reviewer.of(Engine.create());

    assertThat(review(reviewer, 42).played()).hasToString("c1 -4");
    assertThat(review(reviewer, 43).loss()).isEqualTo(2);
  }

  @Test
  void beforeTheExactHorizonASolveIsSelectiveAndSaysHowSure() {
    Reviewer reviewer =
        Reviewer.of(Engine.create()).withSelectiveFrom(18).withSolveFrom(16).withConfidence(70);

    assertThat(review(reviewer, 42).confidence()).isEmpty();
    for (int number = 43; number <= 44; number++) {
      ReviewedMove move = review(reviewer, number);
      assertThat(move.confidence()).hasValue(70);
      assertThat(move.isExact()).isFalse();
      assertThat(move.loss())
          .isCloseTo(move.best().score().discs() - move.played().score().discs(), within(1e-9));
    }
    assertThat(review(reviewer, 45).confidence()).hasValue(100);
  }

  @Test
  void aProofOfThePlayedMoveAloneDoesNotMakeItsLossExact() {
    Reviewer reviewer =
        Reviewer.of(Engine.create()).withSolveFrom(15).withSelectiveFrom(16).withConfidence(30);
    // Both g1 and a2 are best, and the selective solve can choose only one.
    Position position =
        Position.parse("--XXOO-O-OOOOOOOOOOXOXOO-OXOOOOO-XXXOOXO-XXXXOOO--XXXXOO--X----- X");

    for (Move move : position.legalMoves()) {
      assertThat(reviewer.reviewMove(position, move).orElseThrow().isExact()).isFalse();
    }
  }

  @Test
  void theDecidingMoveIsTheLastProvenToChangeTheOutcome() {
    // White's a2 at move 44, with 17 empty squares, turns a win by 2 into a loss by 2.
    Game close =
        Game.parse(
            "f5f6e6d6c3f4c6e3d7c8f3d3g6e7g3g4c5f7h5h6g5c7c4h4c2f2e2h3d8e8f1b6b5a5g8f8b8b4a6d2b3a7c1"
                + "a2a4a3g2d1e1h1b1b7h7g1a8a1b2h8g7h2");
    Reviewer reviewer = Reviewer.of(Engine.create()).withLimits(Limits.depth(1));
    Reviewer exact = reviewer.withSelectiveFrom(0).withSolveFrom(17);

    assertThat(exact.review(close).decidingMove().orElseThrow().played()).hasToString("a2 -2");
    Review estimated = quick.review(close);
    assertThat(estimated.decidingMove()).isEmpty();
    assertThat(estimated.moves()).noneMatch(ReviewedMove::changesOutcome);
  }

  @Test
  void aReviewNamesTheOpeningAndTheMoveThatLeftTheBook() {
    Game tiger = Game.parse("f5d6c3d3c4");
    Reviewer booked = quick.withBook(OpeningBook.ofGames(List.of(GameRecord.of(tiger)), 3, 1));

    assertThat(booked.review(tiger).opening()).contains("Tiger");
    assertThat(booked.review(tiger).leftBook().map(move -> move.played().move()))
        .contains(Move.parse("d3"));
    assertThat(booked.review(Game.parse("f5d6c3")).leftBook()).isEmpty();
    assertThat(booked.review(Game.from(Known.SIX_MOVES).play(Move.parse("c2"))).leftBook())
        .isEmpty();
    assertThat(quick.review(tiger).leftBook()).isEmpty();
  }

  @Test
  void solvingTwoMovesScoresThemAsSolvingAllDoes() {
    for (Game game : List.of(GAME, Known.FIVE_PASSES)) {
      List<ReviewedMove> all = Review.of(engine, game, Limits.depth(2).withSolveFrom(11)).moves();
      List<ReviewedMove> two = quick.review(game).moves();

      assertThat(two).map(ReviewedMove::loss).isEqualTo(all.stream().map(m -> m.loss()).toList());
      assertThat(two)
          .map(m -> m.played().toString())
          .isEqualTo(all.stream().map(m -> m.played().toString()).toList());
      for (ReviewedMove move : two.stream().filter(ReviewedMove::isExact).toList()) {
        Position end = Known.after(move.position(), move.played().line());
        assertThat((double) end.margin(move.side())).isEqualTo(move.played().score().discs());
        assertThat(move.best().equals(move.played())).isEqualTo(move.loss() == 0);
      }
    }
  }

  @Test
  void aSolveThatRunsOutOfNodesGivesWayToAnEstimate() {
    ReviewedMove move = review(Reviewer.of(engine).withLimits(Limits.nodes(500)), 42);

    assertThat(move.isExact()).isFalse();
    assertThat(move.depth()).isBetween(1, 10);
  }

  @Test
  void aCancelledSolveGivesNothing() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    Reviewer reviewer = Reviewer.of(engine).withLimits(Limits.none().withCancellation(cancelled));

    assertThat(reviewer.reviewMove(GAME.positions().get(41), GAME.moves().get(41))).isEmpty();
  }

  private static ReviewedMove review(Reviewer reviewer, int number) {
    Position before = GAME.positions().get(number - 1);
    return reviewer.reviewMove(before, GAME.moves().get(number - 1)).orElseThrow();
  }
}
