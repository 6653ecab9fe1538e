package io.github.othello4j.cli.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueStudyTest {
  @TempDir Path folder;

  private LeagueNetwork read(String text) throws IOException {
    return LeagueNetwork.readTuples(Files.writeString(folder.resolve("a.player"), text));
  }

  @Test
  void theFirstSquareIsTheHighestDigitWithOrWithoutBraces() throws IOException {
    for (String text :
        List.of(
            "{1 {2 2 {0 1} {9 8} {0 1 2 3 4 5 6 7 8e0}}}",
            "\uFEFF1\r\n2\u00A02\r\n0 1 9 8\r\n0 1 2 3 4 5 6 7 8\r\n")) {
      assertThat(read(text).value(1L, 1L << 1 | 1L << 9)).isEqualTo(6 + 1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 1 1 0 -1 0 | cut short: it ends before a weight of tuple 1",
        "{1 {1 1 {0} {-1 0 1.2 | braces that do not match",
        "1 1 1 64 -1 0 1 | a square of tuple 1 must be 0 to 63, not '64'",
        "1 1 1 0 -1 0,5 1 | line 1: a weight of tuple 1 must be a number",
        "1 1 1 0 -1 1e999 1 | must be a number",
        "1 40 1 | the length of tuple 1 must be 1 to 14",
        "1 1 1 0 -1 0 1 2 | goes on with '2'"
      })
  void aDamagedPlayerIsRefusedWithTheCause(String text, String cause) {
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("a.player", cause);
  }

  @Test
  void jaskowskisPlayerScoresAsPublished() throws IOException {
    Path league = Path.of(System.getProperty("othello.root"), "../shared/data/league");
    assumeTrue(Files.isDirectory(league));
    for (String name : List.of("swh.wpc", "Jaskowski2014All2.player")) {
      Files.copy(league.resolve(name), folder.resolve(name));
    }
    JsonNode row = CommandRun.of("study", "league", folder, "--games=300", "--json").json().get(0);
    assertThat(row.get("pointShare").asDouble()).isBetween(0.93, 0.99);
  }

  @Test
  void eachPlayerIsScoredInItsOwnWayOfPlayingWhite() throws IOException {
    // It values only its own corners, so that negated it sees nothing for White.
    read("1 1 4 0 7 56 63 0 0 1");
    assertThat(CommandRun.of("study", "league", folder).err()).contains("lacks swh.wpc");
    Files.writeString(
        folder.resolve("swh.wpc"),
        IntStream.range(0, 64).mapToObj(square -> "0").collect(Collectors.joining(" ")));
    List<JsonNode> rows =
        CommandRun.of("study", "league", folder, "--games=400", "--evaluator=heuristic", "--json")
            .json();
    assertThat(rows)
        .extracting(row -> row.get("player").asText())
        .containsExactly("a.player", "swh.wpc", "heuristic");
    assertThat(rows.get(0).get("asWhite").asText()).isEqualTo("swaps");
    assertThat(rows.get(0).get("pointShare").asDouble()).isGreaterThan(0.6);
    assertThat(rows.get(1).get("pointShare").asDouble()).isBetween(0.4, 0.6);
    assertThat(rows.get(2).get("pointShare").asDouble()).isGreaterThan(0.8);
  }
}
