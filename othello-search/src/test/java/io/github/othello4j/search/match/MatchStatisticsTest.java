package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulated players meet in endgames where one move wins and the other loses. */
class MatchStatisticsTest {
  private static final int MATCHES = 400;
  private static final Openings COIN_TOSSES = Openings.of(endgames(100));

  private static List<Game> endgames(int count) {
    SplittableRandom random = new SplittableRandom(1);
    List<Game> games = new ArrayList<>();
    while (games.size() < count) {
      Position position = Position.initial();
      while (position.emptyCount() > 2 && !position.isOver()) {
        position = position.play(Players.random().choose(position, random));
      }
      List<Move> moves = position.legalMoves();
      if (moves.size() == 2
          && margin(position, moves.get(0)) * margin(position, moves.get(1)) < 0) {
        games.add(Game.from(position));
      }
    }
    return games;
  }

  /** With one square left, the rest is forced. */
  private static int margin(Position position, Move move) {
    Position end = position.play(move);
    while (!end.isOver()) {
      end = end.play(end.legalMoves().get(0));
    }
    return end.margin(position.sideToMove());
  }

  /** Finds the win with a given chance. Players that skip different draws have separate luck. */
  private static Player simulated(double skill, int skippedDraws) {
    return (position, random) -> {
      for (int i = 0; i < skippedDraws; i++) {
        random.nextLong();
      }
      List<Move> moves = position.legalMoves();
      boolean firstWins = margin(position, moves.get(0)) > 0;
      return moves.get((random.nextDouble() < skill) == firstWins ? 0 : moves.size() - 1);
    };
  }

  private static List<MatchResult> matches(Player first, Player second, int games) {
    Match.Builder match = Match.builder().games(games).openings(COIN_TOSSES);
    return IntStream.range(0, MATCHES)
        .mapToObj(seed -> match.seed(seed).build().play(first, second))
        .toList();
  }

  private static double meanWidth(List<MatchResult> results) {
    return results.stream().mapToDouble(each -> each.pointShareHigh() - each.pointShareLow()).sum()
        / MATCHES;
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 0.5, 200, 1, 0",
    "0.64, 0.36, 200, 1, 100",
    "0.24, 0.76, 40, 1, -200",
    "0.909, 0.091, 200, 1, 400",
    "0.64, 0.36, 200, 0, 100"
  })
  void theIntervalHoldsTheTrueEloAbout95TimesIn100(
      double firstSkill, double secondSkill, int games, int skippedDraws, double trueElo) {
    List<MatchResult> results =
        matches(simulated(firstSkill, 0), simulated(secondSkill, skippedDraws), games);
    long hits = results.stream().filter(r -> r.eloLow() < trueElo && trueElo < r.eloHigh()).count();
    assertThat((double) hits / MATCHES).isBetween(0.92, 0.99);
    double[] sorted = results.stream().mapToDouble(MatchResult::elo).sorted().toArray();
    assertThat(sorted[MATCHES / 2]).isCloseTo(trueElo, within(20.0));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 20, 200})
  void equalPlayersAreSeldomCalledDifferent(int games) {
    assertThat(matches(simulated(0.5, 0), simulated(0.5, 1), games))
        .filteredOn(MatchResult::isConclusive)
        .hasSizeLessThan(MATCHES * 8 / 100);
  }

  @Test
  void aLeadOf100EloIsNearlyAlwaysFoundIn200Games() {
    assertThat(matches(simulated(0.64, 0), simulated(0.36, 1), 200))
        .filteredOn(result -> result.isConclusive() && result.elo() > 0)
        .hasSizeGreaterThan(MATCHES * 9 / 10);
  }

  @Test
  void luckThatCancelsWithinAPairNarrowsTheInterval() {
    double shared = meanWidth(matches(simulated(0.55, 0), simulated(0.45, 0), 200));
    double separate = meanWidth(matches(simulated(0.55, 0), simulated(0.45, 1), 200));
    assertThat(shared).isLessThan(0.6 * separate);
  }

  @Test
  void aCleanSweepIsConclusiveButNotCertain() {
    Match match = Match.builder().games(20).openings(COIN_TOSSES).build();
    MatchResult result = match.play(simulated(1, 0), simulated(0, 0));
    assertThat(result.elo()).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(result.pointShareLow()).isBetween(0.7, 0.9);
    assertThat(result.isConclusive()).isTrue();
  }
}
