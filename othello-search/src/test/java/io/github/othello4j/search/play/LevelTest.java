package io.github.othello4j.search.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.contract.Tripwire;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class LevelTest {
  private final Engine engine = Known.engine();

  static Stream<Level> levels() {
    return IntStream.rangeClosed(Level.MIN, Level.MAX).mapToObj(Level::of);
  }

  private static Level allowing(double loss) {
    return new Level(20, 3000, 10, loss);
  }

  private Map<String, Long> choices(Level level, Position position) {
    return LongStream.range(0, 300)
        .mapToObj(seed -> level.choose(engine, position, seed).toString())
        .collect(Collectors.groupingBy(move -> move, Collectors.counting()));
  }

  /** A level's own game, or its first moves, with every search cut short to keep it quick. */
  private Game selfPlay(Level level, long seed, int moves) {
    Game game = Game.initial();
    while (!game.position().isOver() && game.moves().size() < moves) {
      game = game.play(level.choose(engine, game.position(), seed, Limits.nodes(300)));
    }
    return game;
  }

  @Test
  void thirtyLevelsRiseThroughSixBands() {
    assertThat(levels().map(Level::band).toList()).isSorted().containsOnly(Band.values());
    assertThat(levels().map(level -> level.nodes)).isSorted();
    assertThat(levels().map(level -> level.solveFrom)).isSorted();
    assertThat(levels().map(level -> -level.allowedLoss)).isSorted();
    assertThat(Level.of(15)).hasToString("level 15 (moderate)");
    assertThat(Level.of(16)).hasToString("level 16 (above average)");
  }

  @Test
  void theMiddleLevelsAreRisingRatingsAndPlayAsThoseDo() {
    HumanModel model = HumanModel.bundled();
    List<Level> rated = levels().filter(level -> level.rating().isPresent()).toList();

    assertThat(rated.stream().map(level -> level.rating().getAsInt()))
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(rating -> rating >= model.minRating() && rating <= model.maxRating());
    assertThat(rated).contains(Level.of(8), Level.of(16)).doesNotContain(Level.of(1), Level.of(21));
    int rating = Level.of(8).rating().getAsInt();
    try (SearchSession session = engine.newSession()) {
      for (int seed = 0; seed < 20; seed++) {
        assertThat(model.choose(engine, Known.MIDGAME, rating, seed))
            .isEqualTo(Level.of(8).choose(engine, Known.MIDGAME, seed))
            .isEqualTo(Level.of(8).choose(session, Known.MIDGAME, seed, Limits.none()));
      }
    }
  }

  @Test
  void badNumbersAndFinishedGamesAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Level.of(0))
        .withMessage("level must be 1 to 30, not 0");
    assertThatIllegalArgumentException().isThrownBy(() -> Level.of(31));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Level.of(9).choose(engine, Known.WIPE_OUT.position(), 0))
        .withMessageContaining("the game is over");
  }

  @ParameterizedTest
  @MethodSource("levels")
  void everyLevelPassesWhenItMust(Level level) {
    assertThat(level.choose(engine, Known.EARLY_PASS, 0)).isEqualTo(Move.PASS);
    assertThat(level.choose(engine, Known.LATE_PASS, 0)).isEqualTo(Move.PASS);
  }

  @Test
  void aMoveLosesNoMoreThanIsAllowed() {
    assertThat(choices(allowing(0), Known.SIX_MOVES)).containsOnlyKeys("e1");
    assertThat(choices(allowing(3.99), Known.SIX_MOVES)).containsOnlyKeys("e1");
    assertThat(choices(allowing(4), Known.SIX_MOVES)).containsOnlyKeys("e1", "d2");
  }

  @Test
  void aSmallerMistakeIsLikelier() {
    Map<String, Long> counts = choices(allowing(14), Known.SIX_MOVES);

    assertThat(counts).containsOnlyKeys("e1", "d2", "h2", "c2");
    assertThat(Stream.of("c2", "h2", "e1").map(counts::get)).isSorted();
  }

  @Test
  void aProvenWipeOutIsNoSmallMistakeHoweverLowTheEstimates() {
    Engine coarse =
        Known.engine(
            Algorithm.iterativeDeepening(), p -> 100.0 * (p.moverCount() - p.opponentCount()));
    Game wipedOut = Game.parse("e6f4e3f6g5d6e7f5c5");
    Position before = wipedOut.undo().undo().position();

    assertThat(LongStream.range(0, 50).mapToObj(seed -> Level.of(20).choose(coarse, before, seed)))
        .doesNotContain(Move.parse("f5"));
    assertThat(Review.of(coarse, wipedOut, Limits.depth(2)).moves().get(7).loss()).isEqualTo(64);
  }

  @Test
  void aProvenWinIsTakenThoughAHigherEstimateIsNoMistake() {
    Game game =
        Game.from(
            Position.parse("XXXXXXXXX-XXXXXOXXOOXXO-XXXOXOXOXXXXOXXXXXXOXX-OXXXXOX--XX-OOO-- X"));
    Limits limits = Limits.depth(7);
    Engine fullWidth = Engine.builder().selective(false).build();

    ReviewedMove reviewed =
        Review.of(fullWidth, game.play(Move.parse("h3")), limits).moves().get(0);

    assertThat(reviewed.played().score().discs()).isGreaterThan(reviewed.best().score().discs());
    assertThat(reviewed.loss()).isZero();
    List<ScoredMove> both = List.of(reviewed.best(), reviewed.played());
    assertThat(LongStream.range(0, 50).mapToObj(seed -> Losses.pick(both, 5, new SplitMix(seed))))
        .containsOnly(reviewed.best().move());
  }

  @Test
  void theLowestLevelMayPlayAnything() {
    assertThat(choices(Level.of(1), Known.MIDGAME)).hasSameSizeAs(Known.MIDGAME.legalMoves());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 15, 30})
  void twentySeedsGiveAtLeastTenOpeningsAndOneSeedOneGame(int number) {
    Level level = Level.of(number);

    assertThat(LongStream.range(0, 20).mapToObj(seed -> selfPlay(level, seed, 8)).distinct())
        .hasSizeGreaterThanOrEqualTo(10);
    assertThat(selfPlay(level, 7, 100)).isEqualTo(selfPlay(level, 7, 100));
  }

  @Test
  void aLevelAlwaysLooksOneMoveAhead() {
    Move best = engine.search(Known.MIDGAME, Limits.depth(1)).bestMove();

    for (Level careful : List.of(allowing(0.001), allowing(0))) {
      assertThat(careful.choose(engine, Known.MIDGAME, 0, Limits.nodes(1))).isEqualTo(best);
      assertThat(careful.choose(engine, Known.MIDGAME, 0, Limits.time(Duration.ZERO)))
          .isEqualTo(best);
    }
  }

  @Test
  void theTopLevelHasATimeCap() {
    Duration cap = Duration.ofSeconds(2);

    assertThat(Level.of(30).limitsIn(Known.MIDGAME))
        .isEqualTo(Limits.nodes(Level.of(30).nodes).withTime(cap));
    assertThat(Level.of(30).limitsIn(Known.FFO_40)).isEqualTo(Limits.time(cap).withSolveFrom(20));
    assertThat(Level.of(25).limitsIn(Known.MIDGAME)).isEqualTo(Limits.nodes(Level.of(25).nodes));
  }

  @Test
  void aCancelledLevelMovesAtOnceAlsoAsAPlayer() {
    Cancellation moveNow = new Cancellation();
    Tripwire evaluator = new Tripwire(100, moveNow::cancel);
    Player player = Level.of(27).player(Known.engine(Algorithm.iterativeDeepening(), evaluator));
    Turn turn = Turn.of(Game.from(Known.MIDGAME), new Random(0)).withCancellation(moveNow);

    assertThat(player.choose(turn)).isIn(Known.MIDGAME.legalMoves());
    assertThat(evaluator.calls()).isEqualTo(100);
    assertThat(player.name()).isEqualTo("level 27");
  }

  @Test
  void aHigherLevelWinsAMatch() {
    Match match = Match.builder().games(12).openings(Openings.initial()).build();

    MatchResult result = match.play(Level.of(12).player(engine), Level.of(2).player(engine));

    assertThat(result.pointShareLow()).isGreaterThan(0.5);
  }
}
