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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueNetworkStudyTest {
  @TempDir Path folder;

  @Test
  void aHundredGamesAreLearnedByHeartAndMoreGamesGeneralise() throws InterruptedException {
    List<Game> games = RandomGames.games(1250, 1);
    List<LabelledPosition> unseen = LabelledPosition.boardsOf(games.subList(1000, 1250));

    TrainedNetwork few = new TrainingConfig(100, 16, 30, true).train(games, unseen, 1, work -> {});
    TrainedNetwork many = new TrainingConfig(1000, 16, 3, true).train(games, unseen, 1, work -> {});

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
        briefly("--only=report", "--data=" + records, "--epochs=100", "--games=2", "--grhino=easy");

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
    List<JsonNode> matches = briefly("--only=bundled", "--grhino=moderate", "--games=20").json();

    assertThat(matches)
        .isNotEmpty()
        .allSatisfy(
            match -> assertThat(match.get("winPercent").asDouble()).isGreaterThanOrEqualTo(95));
    assumeTrue(RhinoLevel.find().isPresent(), "gtp-rhino is not installed");
    assertThat(matches).hasSize(2);
  }

  /** Runs the study with few games against random play. */
  private static CommandRun briefly(String... options) {
    ValueNetworkStudy study = new ValueNetworkStudy();
    study.shallowGames = 20;
    study.deepGames = 2;
    study.bundledGames = 40;
    return StudyRun.of(
        study, Stream.concat(Stream.of(options), Stream.of("--json")).toArray(String[]::new));
  }

  @Test
  void aFileWithoutAFinishedGameIsRefused() throws IOException {
    Path records = Files.writeString(folder.resolve("games.txt"), "f5d6c3\n");
    CommandRun run = CommandRun.of("study", "value-network", "--data", records);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("games.txt has no finished game");
  }
}
