package io.github.othello4j.cli.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrategiesStudyTest {
  /** The independent run: per cent of wins for A, for each pairing in turn. */
  private static final double[] INDEPENDENT = {61.6, 83.9, 79.4, 83.1, 70.8, 59.4};

  @Test
  void theLongRunAgreesWithTheIndependentOneAndNotWithTheStudysFirstRow() {
    List<JsonNode> results =
        CommandRun.of("study", "strategies", "--only", "pairings", "--long-games", 10_000, "--json")
            .json();
    assertThat(results).hasSize(2 * INDEPENDENT.length);
    for (int pairing = 0; pairing < INDEPENDENT.length; pairing++) {
      assertThat(results.get(2 * pairing).get("games").asInt()).isEqualTo(500);
      assertThat(results.get(2 * pairing + 1).get("winPercent").asDouble())
          .isCloseTo(INDEPENDENT[pairing], within(1.5));
    }
    assertThat(results.get(1).get("winPercentLow").asDouble()).isGreaterThan(58);
  }

  @Test
  void theTextSaysWhichRowDoesNotReproduce() {
    assertThat(
            CommandRun.of("study", "strategies", "--only", "pairings", "--long-games", 2000).out())
        .contains("corner-best against corner-side-best does not reproduce")
        .containsOnlyOnce("does not reproduce");
  }

  @Test
  void everyAlgorithmWithTheHeuristicBeatsEveryStrategy() {
    List<JsonNode> results =
        CommandRun.of(
                "study",
                "strategies",
                "--only",
                "engines",
                "--evaluator",
                "heuristic",
                "--games",
                10,
                "--json")
            .json();
    assertThat(results)
        .hasSize(4 * 4)
        .allSatisfy(result -> assertThat(result.get("wins").asInt()).isGreaterThan(5));
  }

  @Test
  void theIntervalIsWilsons() {
    assertThat(new WinRate(9, 0, 11)).hasToString("45.0 (25.8-65.8)");
    assertThat(new WinRate(0, 1, 9)).hasToString("0.0 (0.0-27.8)");
  }
}
