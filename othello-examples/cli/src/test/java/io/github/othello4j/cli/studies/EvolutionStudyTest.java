package io.github.othello4j.cli.studies;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.eval.network.DenseNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvolutionStudyTest {
  @TempDir Path folder;

  private static JsonNode run(String scheme, int generations) {
    EvolutionStudy study = new EvolutionStudy();
    study.testGames = 400;
    String[] options = {
      "--scheme=" + scheme,
      "--generations=" + generations,
      "--runs=1",
      "--seed=2",
      "--threads=1",
      "--json"
    };
    return StudyRun.of(study, options).json().get(0);
  }

  /** So few generations are enough with this seed; another may need 25. */
  @Test
  void thePostsSchemeFallsBackButNotWithChampionsKeptAndOursWins85PerCent() {
    List<JsonNode> runs = List.of(run("post", 5), run("kept", 5), run("ours", 14));
    JsonNode post = runs.get(0);
    JsonNode ours = runs.get(2);

    assertThat(runs)
        .map(run -> run.get("scheme").asText() + " " + run.get("collapsed"))
        .containsExactly("post true", "kept false", "ours false");
    assertThat(ours.get("curve")).hasSize(14);
    assertThat(ours.get("winPercent").asDouble()).isGreaterThanOrEqualTo(85);
    assertThat(ours.get("winPercentLow").asDouble())
        .isGreaterThan(post.get("winPercentHigh").asDouble());
  }

  @Test
  void evolveSavesAnEvaluatorAndACurve() throws IOException {
    Path file = folder.resolve("evolved.net");
    CommandRun run =
        CommandRun.of(
            "evolve", "--output", file, "--generations", 2, "--population", 8, "--hidden", "4,3");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("generation 2 of 2", "0:00 left");
    assertThat(Evaluators.load(file).name()).isEqualTo("dense 64-4-3-1");
    assertThat(ImageIO.read(folder.resolve("evolved.net.png").toFile())).isNotNull();
  }

  @Test
  void evolveLeavesAnExistingFileAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("precious.net"), "a week's work");
    assertThat(CommandRun.of("evolve", "--output", file).err())
        .contains("not a network")
        .doesNotContain("--force");
    assertThat(file).hasContent("a week's work");

    DenseNetwork.random(1, 4).save(file);
    byte[] network = Files.readAllBytes(file);
    assertThat(CommandRun.of("evolve", "--output", file).err())
        .contains("already exists", "--force");
    assertThat(file).hasBinaryContent(network);
  }

  @ParameterizedTest
  @CsvSource({
    "--population, 3",
    "--hidden, 0",
    "--hidden, wide",
    "--mutation, -1",
    "--generations, 0"
  })
  void evolveRefusesBadSettingsBeforeItWrites(String option, String value) {
    CommandRun run =
        CommandRun.of("evolve", "--output", folder.resolve("evolved.net"), option, value);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(option.substring(2), value);
    assertThat(folder).isEmptyDirectory();
  }
}
