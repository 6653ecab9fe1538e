package io.github.othello4j.search.human;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.contract.Tripwire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HumanModelTest {
  private final HumanModel model = HumanModel.bundled();
  private final Engine engine = Engine.create();

  private Game selfPlay(int rating, long seed) {
    Game game = Game.initial();
    while (!game.position().isOver()) {
      game = game.play(model.choose(engine, game.position(), rating, seed));
    }
    return game;
  }

  @Test
  void everyLegalMoveHasAChanceAndTheyAddUpToOne() {
    List<Position> game = Known.FIVE_PASSES.positions();
    for (int at = 0; at < game.size() - 1; at += at < 50 ? 10 : 1) {
      Position position = game.get(at);
      Map<Move, Double> chances = model.probabilities(engine, position, 1400);

      assertThat(chances.keySet()).containsExactlyElementsOf(position.legalMoves());
      assertThat(chances.values()).allMatch(chance -> chance > 0);
      assertThat(chances.values().stream().mapToDouble(c -> c).sum()).isCloseTo(1, within(1e-9));
    }
    assertThat(model.choose(engine, Known.EARLY_PASS, 1400, 0)).isEqualTo(Move.PASS);
  }

  @Test
  void theInputsFillTheNetworksRowsExactly() {
    List<Position> game = Known.FIVE_PASSES.positions();
    Position position = game.get(20);
    Lookahead ahead = Lookahead.whole(Lookahead.fullWidth(engine), position);
    MoveInputs inputs = new MoveInputs(ahead, new int[ahead.moves], RecentMoves.before(game, 20));
    InputVector vector = new InputVector();

    inputs.describePosition(vector);
    assertThat(vector.next).isEqualTo(MoveInputs.OF_POSITION);
    inputs.describeMove(
        0,
        Placement.onFirst(position.mover(), position.opponent(), position.legalSquares()),
        vector);
    assertThat(vector.next).isEqualTo(MoveInputs.COUNT);
  }

  @Test
  void aTurnedBoardHasTheSameChances() {
    for (Position position : List.of(Game.parse("f5d6c3").position(), Known.MIDGAME)) {
      Map<Move, Double> chances = model.probabilities(engine, position, 1800);
      for (Symmetry symmetry : Symmetry.values()) {
        Map<Move, Double> turned = model.probabilities(engine, position.transform(symmetry), 1800);
        chances.forEach(
            (move, chance) ->
                assertThat(turned.get(symmetry.apply(move, BoardShape.STANDARD)))
                    .isCloseTo(chance, within(1e-6)));
      }
    }
  }

  @Test
  void aGamesLastTwoMovesChangeTheChancesUnlessOneWasAPass() {
    Game game = Game.parse("f5d6c3d3c4f4f6b4");
    Game passed = Game.parse("d3c3b3b2f5d6d7a3a1c1").passIfForced();

    assertThat(model.probabilities(engine, game, 800))
        .isNotEqualTo(model.probabilities(engine, game.position(), 800))
        .containsOnlyKeys(game.position().legalMoves());
    for (Game unknown : List.of(passed, Game.from(game.position()))) {
      assertThat(model.probabilities(engine, unknown, 800))
          .isEqualTo(model.probabilities(engine, unknown.position(), 800));
    }
  }

  @Test
  void onlyAnEnginesEvaluatorCounts() {
    Map<Move, Double> chances = model.probabilities(engine, Known.MIDGAME, 2000);

    for (Engine other :
        List.of(
            Engine.builder().selective(false).threads(2).build(),
            Engine.builder().algorithm(Algorithm.mctsRollouts()).build())) {
      assertThat(model.probabilities(other, Known.MIDGAME, 2000)).isEqualTo(chances);
    }
    assertThat(model.probabilities(Known.engine(), Known.MIDGAME, 2000)).isNotEqualTo(chances);
  }

  @Test
  void theScaleOfAnEvaluatorThatTheBuilderCalibratedDoesNotCount() {
    List<Map<Move, Double>> chances =
        LongStream.of(1, 1024)
            .<Evaluator>mapToObj(scale -> p -> scale * Known.HEURISTIC.evaluate(p))
            .map(mine -> Engine.builder().evaluator(mine).calibrate(Limits.nodes(30_000)).build())
            .map(calibrated -> model.probabilities(calibrated, Known.MIDGAME, 1400))
            .toList();

    chances
        .get(0)
        .forEach(
            (move, chance) -> assertThat(chances.get(1).get(move)).isCloseTo(chance, within(0.02)));
  }

  @Test
  void anUncalibratedEvaluatorsBestMoveStandsOutAtAnySize() {
    Engine huge = Engine.builder().evaluator(p -> 1e4 + Known.HEURISTIC.evaluate(p)).build();
    Lookahead ahead = Lookahead.whole(Lookahead.fullWidth(huge), Known.MIDGAME);

    for (int depth = 1; depth <= 2; depth++) {
      int view = depth - 1;
      assertThat(
              IntStream.range(0, ahead.moves)
                  .filter(m -> ahead.score(view, m) == ahead.bestScore(view)))
          .containsExactly(
              ahead.indexOf(huge.search(Known.MIDGAME, Limits.depth(depth)).bestMove()));
    }
  }

  @Test
  void anEvaluatorThatFailsIsNamed() {
    Engine broken = Engine.builder().evaluator(position -> Double.NaN).build();

    assertThatExceptionOfType(EvaluatorException.class)
        .isThrownBy(() -> model.probabilities(broken, Known.MIDGAME, 1400))
        .withMessageContaining("NaN");
  }

  @Test
  void movesAreDrawnByTheirChancesAndASeedRepeatsThem() {
    Position position = Known.SIX_MOVES;
    List<Move> drawn =
        LongStream.range(0, 200).mapToObj(s -> model.choose(engine, position, 800, s)).toList();

    model
        .probabilities(engine, position, 800)
        .forEach(
            (move, chance) ->
                assertThat(drawn.stream().filter(move::equals).count() / 200.0)
                    .isCloseTo(chance, within(0.1)));
    assertThat(LongStream.range(0, 20).mapToObj(s -> model.choose(engine, position, 800, s)))
        .isEqualTo(drawn.subList(0, 20));
  }

  @Test
  void aCancelledMoveAsksTheEvaluatorNoMore() {
    Cancellation moveNow = new Cancellation();
    Tripwire evaluator = new Tripwire(100, moveNow::cancel);
    Engine slow = Known.engine(Algorithm.iterativeDeepening(), evaluator);

    Move move = model.choose(slow, Known.MIDGAME, 1400, 0, Limits.none().withCancellation(moveNow));

    assertThat(move).isIn(Known.MIDGAME.legalMoves());
    assertThat(evaluator.calls()).isEqualTo(100);
  }

  @Test
  void strongerPlayersFindTheBestMoveMoreOften() {
    for (Position position : List.of(Known.ONLY_WIN, Known.MIDGAME)) {
      Move best = engine.search(position, Limits.depth(6)).bestMove();

      assertThat(model.chanceOfBest(engine, position, best, 2400))
          .isGreaterThan(model.chanceOfBest(engine, position, best, 600) + 0.05)
          .isLessThan(1);
    }
    assertThat(model.chanceOfBest(engine, Known.LATE_PASS, Move.PASS, 600)).isEqualTo(1);
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> model.chanceOfBest(engine, Known.ONLY_WIN, Move.parse("a1"), 600));
  }

  @Test
  void nearTheEndAMoveThatIsAsGoodCountsAsTheBest() {
    Map<Move, Double> chances = model.probabilities(engine, Known.ONLY_WIN, 1000);
    double atLeastMinusSix =
        chances.get(Move.parse("a8"))
            + chances.get(Move.parse("d8"))
            + chances.get(Move.parse("h8"));

    assertThat(model.chanceOfBest(engine, Known.ONLY_WIN, Move.parse("d8"), 1000))
        .isCloseTo(atLeastMinusSix, within(1e-9));
  }

  @Test
  void theOpponentOfARatingIsRatedSoAndMoreGamesNarrowTheInterval() {
    for (int rating : List.of(700, 1900)) {
      Game game = selfPlay(rating, 0);
      List<RatingEstimate> each =
          Stream.of(Side.values()).map(side -> model.rate(engine, game, side)).toList();
      RatingEstimate all = each.stream().reduce(RatingEstimate::and).orElseThrow();

      assertThat(rating).isBetween(all.low(), all.high());
      assertThat(all.rating()).isStrictlyBetween(all.low(), all.high());
      assertThat(each).allMatch(one -> one.high() - one.low() > all.high() - all.low());
    }
  }

  @Test
  void tooFewMovesGiveNoRating() {
    RatingEstimate estimate = model.rate(engine, Game.parse("f5d6c3d3c4"), Side.BLACK);

    assertThat(estimate.isKnown()).isFalse();
    assertThat(estimate).hasToString("too few moves to judge: 3 with a choice, and 10 are needed");
    assertThatIllegalStateException().isThrownBy(estimate::rating).withMessage(estimate.toString());
  }

  @Test
  void anInterruptGivesNoRatingFromShallowerSearches() {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> model.rate(engine, Known.FIVE_PASSES, Side.BLACK));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void otherRatingsBoardsAndFinishedGamesAreRefused() {
    Position anti = Position.initial(BoardShape.STANDARD.withAnti(true));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.probabilities(engine, Known.EARLY_PASS, 2601))
        .withMessage("rating must be 100 to 2600, not 2601");
    assertThatIllegalArgumentException().isThrownBy(() -> model.player(engine, 99));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.choose(engine, anti, 1400, 0))
        .withMessageStartingWith("ratings are for the ordinary game on 8x8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.rate(engine, Game.from(anti), Side.BLACK));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.choose(engine, Known.WIPE_OUT.position(), 1400, 0))
        .withMessageContaining("the game is over");
  }

  @Test
  void theFileIsSmallCreditsTheFederationAndIsReadBack() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    model.save(out);
    byte[] file = out.toByteArray();
    HumanModel loaded = HumanModel.load(new ByteArrayInputStream(file));

    assertThat(file).hasSizeLessThan(200_000).startsWith("O4J-HUMN".getBytes(US_ASCII));
    assertThat(loaded.credit()).contains("French Othello federation");
    assertThat(loaded.probabilities(engine, Known.MIDGAME, 900))
        .isEqualTo(model.probabilities(engine, Known.MIDGAME, 900));
    RatingEstimate none = model.rate(engine, Game.initial(), Side.BLACK);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> none.and(loaded.rate(engine, Game.initial(), Side.BLACK)));
    file[1000]++;
    assertThatIOException()
        .isThrownBy(() -> HumanModel.load(new ByteArrayInputStream(file)))
        .withMessageContaining("checksum");
  }
}
