package io.github.othello4j.cli.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchCommandTest {
  @TempDir Path folder;

  private static CommandRun match(Object... args) {
    return CommandRun.of(Stream.concat(Stream.of("match"), Stream.of(args)).toArray());
  }

  private static List<String> openingsPlayed(Object... options) {
    Stream<String> fixed = Stream.of("random", "worst", "--games=6", "--each-game", "--json");
    return match(Stream.concat(fixed, Stream.of(options)).toArray()).json().stream()
        .filter(line -> line.has("game") && line.get("game").asInt() % 2 == 1)
        .map(line -> line.get("transcript").asText().substring(0, 4))
        .toList();
  }

  @Test
  void theReportSaysWhoIsStronger() {
    CommandRun run = match("random", "heuristic,name=mine", "--depth=2", "--games=40");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .startsWith("random against mine\n  Games    40, 40 distinct\n")
        .containsPattern("Elo +-\\S+ \\(95% interval -\\S+ to -[0-9]+\\)")
        .containsPattern("mine: [0-9.]+ s in all, [0-9.]+ ms a move")
        .endsWith("Verdict  mine is stronger\n");
  }

  @Test
  void aPlayerAgainstItselfIsInconclusive() {
    assertThat(match("mobility", "mobility", "--depth=1", "--games=10").out())
        .contains("Score    50.0%")
        .endsWith("Verdict  inconclusive\n");
  }

  @Test
  void sharedLimitsApplyOnlyWhereAPlayerGivesNone() {
    JsonNode result =
        match("neural,nodes=50", "heuristic", "--depth=1", "--exact=4", "--games=2", "--json")
            .json()
            .get(0);
    assertThat(result.at("/first/name").asText()).isEqualTo("neural,nodes=50,exact=4");
    assertThat(result.at("/second/name").asText()).isEqualTo("heuristic,depth=1,exact=4");
    assertThat(result.at("/first/seconds").asDouble())
        .isGreaterThan(result.at("/first/secondsPerMove").asDouble());
  }

  @Test
  void threePlayersGetARankedCrossTable() {
    List<String> lines =
        match("worst", "heuristic,depth=2", "corner-best", "--games=40").out().lines().toList();
    assertThat(lines).filteredOn(line -> line.contains("Verdict")).hasSize(3);
    assertThat(lines.stream().filter(line -> line.matches(" [123] +[0-9.]+%.*")))
        .map(line -> line.substring(line.lastIndexOf(' ') + 1))
        .containsExactly("heuristic,depth=2", "corner-best", "worst");
  }

  @ParameterizedTest
  @ValueSource(strings = {"games.ggf", "games.pgn", "games.csv", "games.txt"})
  void gamesAreAddedToTheFile(String name) throws IOException {
    Path file = folder.resolve(name);
    match("random", "worst", "--games=2", "--record", file);
    CommandRun run =
        match("random", "worst", "--games=4", "--record", file, "--each-game", "--json");
    List<GameRecord> saved = GameReader.readAll(file);
    assertThat(saved).hasSize(6);
    assertThat(saved.get(5).game().transcript())
        .isEqualTo(run.json().get(3).get("transcript").asText());
  }

  @Test
  void aFileThatHoldsSomethingElseIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("games.ggf"), "f5d6\n");
    assertThat(match("random", "worst", "--record", file).err()).contains("holds transcript");
    assertThat(file).hasContent("f5d6");
  }

  @Test
  void aLossOnTimeIsCountedAndSaved() throws IOException {
    Path file = folder.resolve("games.ggf");
    CommandRun run =
        match("depth=1", "depth=1", "--games=2", "--clock=0.000001ms", "--record", file);
    assertThat(run.out()).contains("1 lost on time");
    assertThat(GameReader.readAll(file).get(0).winner()).contains(Side.WHITE);
  }

  @Test
  void openingsComeFromAFileInOrderOrByTheSeed() throws IOException {
    Path file = Files.writeString(folder.resolve("openings.txt"), "f5d6\nf5d6\nc4c3\ne6f4\n");
    assertThat(openingsPlayed("--openings", file, "--in-order"))
        .containsExactly("f5d6", "c4c3", "e6f4");
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(i -> openingsPlayed("--openings", file, "--seed", i))
                .distinct())
        .hasSizeGreaterThan(1)
        .allSatisfy(order -> assertThat(order).containsOnly("f5d6", "c4c3", "e6f4"));
  }

  @Test
  void finishedGamesServeAsOpeningsOnceCutShort() throws IOException {
    Path file = folder.resolve("games.pgn");
    Game over = Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
    Files.writeString(file, GameFormat.PGN.format(GameRecord.of(over)));
    assertThat(match("random", "worst", "--openings", file).err())
        .contains("games.pgn, record 1 is a finished game", "--opening-moves");
    assertThat(openingsPlayed("--openings", file, "--opening-moves=2")).containsOnly("c4c3");
  }

  @Test
  void aDamagedWeightsFileIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.weights"), "not weights");
    CommandRun run = match("\"" + file + "\"", "random");
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).contains("mine.weights").doesNotContain("heuristic").hasLineCount(1);
  }

  @Test
  void onePlayerIsNoMatch() {
    CommandRun run = match("random");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("two players");
  }

  @ParameterizedTest
  @CsvSource({
    "--games=3, even",
    "--gmes 4, Unknown option",
    "--threads=0, 1 to 256",
    "--clock=fast, not a time",
    "--clock=0, positive",
    "--in-order, need a file",
    "--openings=absent.txt, no such file",
    "--record=games.obf, cannot be saved as obf",
    "--record=games.sgf, cannot be saved as sgf"
  })
  void aBadOptionIsExplainedBeforeAnyGame(String option, String fault) {
    CommandRun run = match((Object[]) ("random worst " + option).split(" "));
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).contains(fault).hasLineCount(1);
    assertThat(run.out()).isEmpty();
  }
}
