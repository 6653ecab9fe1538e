package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.contract.Known;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class MatchTest {
  private static final Player SHALLOW =
      Players.of(Engine.builder().evaluator(Evaluators.load("heuristic")).build(), Limits.depth(2));
  private static final Player FIRST_MOVE =
      Players.named("first-move", (position, random) -> position.legalMoves().get(0));

  private final List<MatchGame> seen = new ArrayList<>();
  private final Match.Builder match =
      Match.builder().games(20).openings(Known.randomOpenings(10)).onGame(seen::add);

  @Test
  void deterministicPlayersPlayDistinctGames() {
    assertThat(Match.builder().games(8).build().play(SHALLOW, FIRST_MOVE).distinctGames())
        .isEqualTo(8);
  }

  @Test
  void eachOpeningIsPlayedWithBothColours() {
    Match.builder().games(6).seed(3).onGame(seen::add).build().play(SHALLOW, FIRST_MOVE);
    List<Game> openings = Openings.balanced().first(3, 3);

    assertThat(seen).hasSize(6);
    for (MatchGame game : seen) {
      int index = (int) game.number() - 1;
      assertThat(game.game().transcript()).startsWith(openings.get(index / 2).transcript());
      assertThat(game.game().position().isOver()).isTrue();
      assertThat(game.player(index % 2 == 0 ? Side.WHITE : Side.BLACK)).isEqualTo("first-move");
    }
  }

  @Test
  void aPlayerAgainstItselfScoresHalfAndIsInconclusive() {
    for (Player player : List.of(SHALLOW, Players.random())) {
      MatchResult result = match.build().play(player, player);
      assertThat(result.pointShare()).isEqualTo(0.5);
      assertThat(result.elo()).isZero();
      assertThat(result.meanMargin()).isZero();
      assertThat(result.isConclusive()).isFalse();
      assertThat(result.toString()).endsWith("inconclusive");
    }
  }

  @Test
  void theSameSeedGivesTheSameGamesOnOneOrEightThreads() {
    assertThat(games(1, 5)).hasSize(40).isEqualTo(games(8, 5)).isNotEqualTo(games(1, 6));
  }

  @Test
  void theResultAddsUpTheGames() {
    MatchResult result =
        match.games(200).openings(Openings.initial()).build().play(Players.random(), FIRST_MOVE);
    List<Integer> margins =
        seen.stream()
            .map(game -> game.margin(game.number() % 2 == 1 ? Side.BLACK : Side.WHITE))
            .toList();
    assertThat(margins).filteredOn(margin -> margin > 0).hasSize(result.wins());
    assertThat(margins).filteredOn(margin -> margin == 0).isNotEmpty().hasSize(result.draws());
    assertThat(margins).filteredOn(margin -> margin < 0).hasSize(result.losses());
    assertThat(result.pointShare()).isEqualTo((result.wins() + result.draws() / 2.0) / 200);
    assertThat(result.meanMargin()).isEqualTo(margins.stream().mapToInt(m -> m).sum() / 200.0);
    assertThat(result.firstTimes().moveCount() + result.secondTimes().moveCount())
        .isEqualTo(seen.stream().mapToInt(game -> game.game().transcript().length() / 2).sum());
  }

  @Test
  void repeatedGamesAreNoEvidence() {
    MatchResult result = match.openings(Openings.initial()).build().play(SHALLOW, FIRST_MOVE);
    assertThat(result.games()).isEqualTo(20);
    assertThat(result.distinctGames()).isEqualTo(2);
    assertThat(result.isConclusive()).isFalse();
  }

  @Test
  void aPlayerIsNeverAskedToPass() {
    Player neverPasses =
        (position, random) -> Move.of(Players.random().choose(position, random).square());
    match.openings(Openings.of(List.of(Game.parse("d3c3b3b2f5d6d7a3a1c1"))));
    assertThat(match.build().play(neverPasses, neverPasses).games()).isEqualTo(20);
    assertThat(seen.get(0).game().moves().get(10)).isEqualTo(Move.PASS);
  }

  @Test
  void aRoundRobinFillsTheCrossTable() {
    List<Player> players = List.of(SHALLOW, Players.worst(), Players.cornerBest(), FIRST_MOVE);
    CrossTable table = match.threads(3).build().playRoundRobin(players);
    assertThat(seen).hasSize(120);
    assertThat(table.names()).endsWith("worst", "corner-best", "first-move");
    for (int player = 0; player < 4; player++) {
      double scores = 0;
      for (int step = 1; step < 4; step++) {
        int opponent = (player + step) % 4;
        MatchResult alone = match.build().play(players.get(player), players.get(opponent));
        assertThat(table.result(player, opponent)).hasToString(alone.toString());
        assertThat(table.result(player, opponent).meanMargin()).isEqualTo(alone.meanMargin());
        scores += alone.pointShare();
      }
      assertThat(table.pointShare(player)).isCloseTo(scores / 3, within(1e-9));
    }
  }

  @Test
  void anIllegalMoveNamesThePlayerAndKeepsTheFinishedGames() {
    Player cheat =
        (position, random) -> seen.size() < 3 ? position.legalMoves().get(0) : Move.parse("d4");
    assertThatThrownBy(() -> match.build().play(Players.random(), Players.named("cheat", cheat)))
        .isInstanceOf(PlayerException.class)
        .hasMessageStartingWith("the player 'cheat' played the illegal move d4 after f5")
        .hasMessageEndingWith("the square is occupied");
    assertThat(seen).hasSize(3);
  }

  @Test
  void aFailingEvaluatorIsNamedWithItsPlayer() {
    Engine broken = Engine.builder().evaluator(position -> Double.NaN).build();
    Player player = Players.named("mine", Players.of(broken, Limits.depth(1)));
    assertThatThrownBy(() -> match.threads(4).build().play(player, Players.random()))
        .isInstanceOf(PlayerException.class)
        .hasMessageContainingAll("'mine' failed after f5", "NaN");
  }

  @Test
  void aPlayerThatChoosesNullIsNamed() {
    Player silent = Players.named("silent", (position, random) -> null);
    assertThatThrownBy(() -> match.build().play(silent, silent))
        .hasMessageContainingAll("'silent'", "null");
  }

  @Test
  void whatTheListenerThrowsReachesTheCaller() {
    IllegalStateException full = new IllegalStateException("the disk is full");
    match
        .threads(2)
        .onGame(
            game -> {
              throw full;
            });
    assertThatThrownBy(() -> match.build().play(FIRST_MOVE, FIRST_MOVE)).isSameAs(full);
  }

  @Test
  void impossibleConditionsAreRefused() {
    assertThatThrownBy(() -> match.games(7)).hasMessageContaining("even");
    assertThatThrownBy(() -> match.games(0)).hasMessageContaining("at least 2");
    assertThatThrownBy(() -> match.threads(0)).hasMessageContaining("1 to 256");
    assertThatThrownBy(() -> match.clock(Duration.ZERO, Duration.ZERO))
        .hasMessageContaining("positive");
    assertThatThrownBy(() -> match.build().playRoundRobin(List.of(FIRST_MOVE)))
        .hasMessageContaining("two players");
  }

  private static Map<Long, Game> games(int threads, long seed) {
    Map<Long, Game> games = new TreeMap<>();
    Match.builder()
        .games(40)
        .openings(Known.randomOpenings(20))
        .threads(threads)
        .seed(seed)
        .onGame(game -> games.put(game.number(), game.game()))
        .build()
        .play(SHALLOW, Players.cornerBest());
    return games;
  }
}
