package io.github.othello4j.search.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.match.SprtResult.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
  private static final Player FIRST_MOVE = (position, random) -> position.legalMoves().get(0);

  private static Match.Builder match(Sprt test) {
    return Match.builder().openings(Openings.of(List.of(Game.parse("f5d6")))).sprt(test);
  }

  private static Decision decision(MatchResult result) {
    return result.sprt().orElseThrow().decision();
  }

  @ParameterizedTest
  @CsvSource({"0, 0.05, 0.05", "0.5, 0.05, 0.05", "0, 0.02, 0.2"})
  void simulatedTestsErrAtAboutTheStatedRates(double even, double alpha, double beta) {
    Sprt test = Sprt.of(0, 50).withErrorRates(alpha, beta);

    assertThat(SprtSimulation.run(test, 0, even, 1000).acceptedH1())
        .isBetween(alpha / 2, alpha * 1.3);
    assertThat(1 - SprtSimulation.run(test, 50, even, 1000).acceptedH1())
        .isBetween(beta / 2, beta * 1.3);
  }

  @Test
  void withOnlyTwoScoresTheRatioIsTheBinomialOne() {
    double p = 1 / (1 + Math.pow(10, -30 / 400.0));

    assertThat(Sprt.of(0, 30).after(new Pentanomial(40, 0, 0, 0, 60), 100).logLikelihoodRatio())
        .isCloseTo(60 * Math.log(p / 0.5) + 40 * Math.log((1 - p) / 0.5), within(1e-9));
  }

  @Test
  void aFewEvenPairsShowNoVarianceButDecideNothing() {
    Sprt test = Sprt.of(0, 10);

    assertThat(test.after(new Pentanomial(0, 0, 20, 0, 0), 20).decision())
        .isEqualTo(Decision.UNDECIDED);
    assertThat(test.after(new Pentanomial(0, 0, 200, 0, 0), 200).decision()).isEqualTo(Decision.H0);
  }

  @Test
  void aMatchStopsAtTheFirstPairThatDecides() {
    List<Decision> decisions = new ArrayList<>();
    Match match =
        match(Sprt.of(0, 20)).onGame(game -> decisions.add(decision(game.standing()))).build();

    MatchResult result = match.play(Players.cornerBest(), Players.worst());

    assertThat(decisions)
        .hasSize(result.games())
        .containsOnlyOnce(Decision.H1)
        .endsWith(Decision.H1);
    assertThat(result.games()).isBetween(102, 1000);
    assertThat(result.pairCounts().stream().mapToInt(n -> 2 * n).sum()).isEqualTo(result.games());
    assertThat(decision(match.play(Players.worst(), Players.cornerBest()))).isEqualTo(Decision.H0);
  }

  @Test
  void threadsChangeNeitherTheResultNorTheGamesReported() {
    List<String> results = new ArrayList<>();
    for (int threads : new int[] {1, 3, 16}) {
      List<MatchGame> games = new ArrayList<>();
      Match match = match(Sprt.of(0, 15)).threads(threads).onGame(games::add).build();

      MatchResult result = match.play(Players.cornerBest(), Players.random());

      results.add(result + " " + games.stream().map(game -> game.game().transcript()).toList());
      assertThat(games.stream().map(MatchGame::number))
          .isEqualTo(LongStream.rangeClosed(1, result.games()).boxed().toList());
    }
    assertThat(results).containsOnly(results.get(0));
  }

  @Test
  void theNumberOfGamesIsTheMost() {
    MatchResult result = match(Sprt.of(0, 5)).games(20).build().play(Players.random(), FIRST_MOVE);

    assertThat(result.games()).isEqualTo(20);
    assertThat(decision(result)).isEqualTo(Decision.UNDECIDED);
  }

  @Test
  void repeatedPairsDecideNothingAndEndTheMatch() {
    MatchResult result = match(Sprt.of(0, 100)).build().play(FIRST_MOVE, FIRST_MOVE);

    assertThat(result.games()).isEqualTo(202);
    assertThat(decision(result)).isEqualTo(Decision.UNDECIDED);
  }

  @Test
  void theSecondPlayerSeesTheMirroredTest() {
    Match match = match(Sprt.of(0, 100).withErrorRates(0.01, 0.1)).build();
    CrossTable table = match.playRoundRobin(List.of(Players.cornerBest(), Players.worst()));
    SprtResult first = table.result(0, 1).sprt().orElseThrow();
    SprtResult second = table.result(1, 0).sprt().orElseThrow();

    assertThat(second.logLikelihoodRatio()).isCloseTo(-first.logLikelihoodRatio(), within(1e-9));
    assertThat(second.test().lowerBound()).isCloseTo(-first.test().upperBound(), within(1e-9));
    assertThat(second.decision()).isEqualTo(Decision.H0);
  }

  @Test
  void senselessTestsAreRefused() {
    List<Player> three = List.of(FIRST_MOVE, FIRST_MOVE, FIRST_MOVE);

    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(5, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(0, Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(0, 5).withErrorRates(5, 5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match(Sprt.of(0, 5)).build().playRoundRobin(three))
        .withMessageContaining("two players");
  }
}
