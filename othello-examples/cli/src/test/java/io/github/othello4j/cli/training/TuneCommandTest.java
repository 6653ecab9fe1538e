package io.github.othello4j.cli.training;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.Parameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  private static final Parameters DEFAULTS = Evaluators.load("heuristic").parameters();

  @TempDir Path folder;

  private CommandRun tune(Object... more) {
    List<Object> args = new ArrayList<>(List.of("tune", "--depth=1", "-o", output()));
    args.addAll(List.of(more));
    return CommandRun.of(args.toArray());
  }

  private Path output() {
    return folder.resolve("mine.txt");
  }

  @Test
  void valuesThatGainAreSaved() throws IOException {
    String bad = "heuristic,corner.late=-30,mobility.early=-20";
    JsonNode result =
        tune(bad, "--board=6x6", "--games=20", "--match-games=30", "--json").json().get(0);
    assertThat(result.get("gained").asBoolean()).isTrue();
    assertThat(result.get("old").get("corner.late").asDouble()).isEqualTo(-30);
    assertThat(DEFAULTS.withValuesFrom(output()).get("mobility.early"))
        .isEqualTo(result.get("tuned").get("mobility.early").asDouble())
        .isPositive();
    assertThat(folder.resolve("mine.txt.checkpoint")).doesNotExist();
  }

  @Test
  void aFileIsTheStartAndStaysUnlessItIsBeaten() throws IOException {
    Files.writeString(output(), "corner.late = 7 # mine\n");
    Path games = Files.writeString(folder.resolve("games.txt"), "e6f4e3f6g5d6e7f5c5\n");
    Path plot = folder.resolve("plot.png");
    CommandRun run = tune("heuristic", games, "--match-games=2", "--plot", plot);
    assertThat(run.err()).contains("Starting from", "Fitting to 9 of 9");
    assertThat(run.out()).contains("holds the old");
    assertThat(output()).hasContent("corner.late = 7 # mine");
    assertThat(plot).isNotEmptyFile();
  }

  @Test
  void givenValuesDoNotWeakenTheFileThatMustBeBeaten() throws IOException {
    Files.writeString(output(), "corner.late = 7\n");
    CommandRun run = tune("heuristic,mobility.early=-20", "--games=1", "--match-games=2", "--json");
    assertThat(run.err()).contains("not from those after the commas");
    JsonNode old = run.json().get(0).get("old");
    assertThat(old.get("corner.late").asDouble()).isEqualTo(7);
    assertThat(old.get("mobility.early").asDouble()).isEqualTo(DEFAULTS.get("mobility.early"));
  }

  @Test
  void aFileOfAnotherKindIsNotReplaced() throws IOException {
    Files.writeString(output(), "f5d6c3\n");
    assertThat(tune("heuristic").err()).contains("mine.txt, line 1");
    assertThat(output()).hasContent("f5d6c3");
  }

  @Test
  void wrongUsageIsNamed() {
    assertThat(tune("mobility").err()).contains("mobility has 0");
    assertThat(tune("heuristic,corner=1").err()).contains("no option 'corner'", "corner.early");
    assertThat(tune("heuristic,corner.late=1,5").err()).contains("numbers without commas");
    assertThat(tune("heuristic", "games.txt", "--spsa").exitCode()).isEqualTo(2);
    assertThat(output()).doesNotExist();
  }
}
