package io.github.othello4j.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchSprtTest {
  private static CommandRun match(String arguments) {
    return CommandRun.of((Object[]) ("match --openings start " + arguments).split(" "));
  }

  @Test
  void theReportSaysWhichHypothesisWasAccepted() {
    assertThat(match("corner-best worst --sprt 0,50").out())
        .containsPattern("SPRT +LLR [23][.0-9]+ \\(bounds -2.94 and 2.94\\) for H0 0 Elo and H1 50")
        .endsWith("H1 accepted: the lead of corner-best is more than 0 Elo\n");
    assertThat(match("worst corner-best --sprt -50,2.5").out())
        .endsWith("H0 accepted: the lead of worst is less than 2.5 Elo\n");
    assertThat(match("worst corner-best --sprt 0,5 --games 4").out())
        .contains("Games    4,")
        .endsWith("Verdict  undecided\n");
  }

  @Test
  void aTestGoesOnPastTheUsualHundredGames() {
    JsonNode result = match("corner-best worst --sprt 0,15,0.01,0.1 --json").json().get(0);

    assertThat(result.get("games").asInt()).isGreaterThan(100);
    assertThat(result.get("pairCounts")).hasSize(5);
    assertThat(result.at("/sprt/decision").asText()).isEqualTo("h1");
    assertThat(result.at("/sprt/upperBound").asDouble()).isCloseTo(Math.log(90), within(1e-9));
    assertThat(result.at("/sprt/llr").asDouble()).isGreaterThan(Math.log(90));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--sprt 5 | such as 0,20",
        "--sprt a,b | such as 0,20",
        "--sprt 20,0 | elo0 must be below elo1",
        "--sprt 0,20,5,5 | below 0.5",
        "--sprt 0,20 corner-best | two players"
      })
  void aMalformedTestIsAUsageError(String arguments, String message) {
    CommandRun run = match("random worst " + arguments);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
