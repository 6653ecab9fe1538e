package io.github.othello4j.cli.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.studies.TrainingConfig.TrainedNetwork;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueNetworkStudyTest {
  @TempDir Path folder;

  @Test
  void twoHundredGamesAreLearnedByHeartAndMoreGamesGeneralise() throws InterruptedException {
    Dataset dataset = Dataset.generate(2000, 1);
    TrainedNetwork few =
        new TrainingConfig(200, 32, 30, true)
            .train(dataset.games(), dataset.unseen(), 1, work -> {});
    TrainedNetwork many =
        new TrainingConfig(2000, 32, 3, true)
            .train(dataset.games(), dataset.unseen(), 1, work -> {});
    assertThat(few.heldOut()).isGreaterThan(few.unseen() + 0.1);
    assertThat(many.unseen()).isGreaterThan(few.unseen() + 0.03);
  }

  @Test
  void boardsAreLabelledForTheSideToMove() {
    List<LabelledPosition> boards =
        LabelledPosition.boardsOf(List.of(Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2")));
    assertThat(boards).hasSize(17);
    for (LabelledPosition board : boards) {
      assertThat(board.label()).isEqualTo(board.position().sideToMove() == Side.BLACK ? 1 : -1);
    }
  }

  @Test
  void theReportsNetworkLearnsFromAFileAndMeetsGrhinoIfItIsThere()
      throws IOException, InterruptedException {
    Path records = folder.resolve("games.txt");
    Files.write(records, RandomGames.games(20, 1).stream().map(Game::transcript).toList());
    CommandRun run =
        CommandRun.of(
            "study",
            "value-network",
            "--only",
            "report",
            "--data",
            records,
            "--epochs",
            100,
            "--games",
            2,
            "--grhino",
            "easy",
            "--json");
    JsonNode trained = run.json().get(0);
    assertThat(trained.get("trainingGames").asInt()).isEqualTo(20);
    assertThat(trained.get("trainingAccuracy").asDouble()).isGreaterThan(85);
    assertThat(trained.get("unseenAccuracy").isNull()).isTrue();

    assumeTrue(RhinoLevel.find().isPresent(), "gtp-rhino is not installed");
    assertThat(run.json().subList(1, 3))
        .allSatisfy(match -> assertThat(match.get("games").asInt()).isEqualTo(2));
  }

  @Test
  void theBundledNetworkWins95PerCentAtItsOpponentsDepth() {
    List<JsonNode> matches =
        CommandRun.of(
                "study",
                "value-network",
                "--only=bundled",
                "--grhino=moderate",
                "--games=20",
                "--json")
            .json();

    assertThat(matches)
        .hasSize(RhinoLevel.find().isPresent() ? 2 : 1)
        .allSatisfy(
            match -> assertThat(match.get("winPercent").asDouble()).isGreaterThanOrEqualTo(95));
  }

  @Test
  void aFileWithoutAFinishedGameIsRefused() throws IOException {
    Path records = Files.writeString(folder.resolve("games.txt"), "f5d6c3\n");
    CommandRun run = CommandRun.of("study", "value-network", "--data", records);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("games.txt has no finished game");
  }
}
