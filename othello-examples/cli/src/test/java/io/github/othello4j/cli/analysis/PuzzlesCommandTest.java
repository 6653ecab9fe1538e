package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.game.GameFiles;
import io.github.othello4j.cli.input.InputOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzlesCommandTest {
  /** A tournament game, won by two discs. */
  private static final String CLOSE_GAME =
      "f5f6e6d6c3f4c6e3d7c8f3d3g6e7g3g4c5f7h5h6g5c7c4h4c2f2e2h3d8e8f1b6b5a5g8f8b8b4a6d2b3a7c1a2a4a3"
          + "g2d1e1h1b1b7h7g1a8a1b2h8g7h2";

  @TempDir Path folder;

  @Test
  void solveAndTheWindowReadItsOwnPuzzlesBackWithoutAWarning() throws IOException {
    CommandRun run = CommandRun.of("puzzles", "--count", 3);
    assertThat(run.out()).contains("French", "; difficulty ");
    Path file = Files.writeString(folder.resolve("puzzles.obf"), run.out());

    CommandRun solved = CommandRun.of("solve", file, "--json");
    assertThat(solved.err()).isEmpty();
    assertThat(solved.json()).hasSize(3);
    for (JsonNode problem : solved.json()) {
      assertThat(problem.get("correct").asBoolean()).isTrue();
      assertThat(run.out()).contains("solution " + problem.get("move").asText());
    }

    List<String> warnings = new ArrayList<>();
    GameFiles.Loaded opened = GameFiles.open(file, 2, new InputOptions(), warnings::add);
    assertThat(warnings).isEmpty();
    assertThat(opened.games()).hasSize(3);
    assertThat(opened.record().game().moves()).isEmpty();
  }

  @Test
  void aFileGivesEachPuzzleOnceWithTheNumberOfItsGame() throws IOException {
    Path file = games("f5d6c3", "f5f5", CLOSE_GAME, CLOSE_GAME);
    assertThat(CommandRun.of("puzzles", file).err()).contains("--skip-bad");

    List<JsonNode> puzzles = CommandRun.of("puzzles", file, "--skip-bad", "--json").json();
    assertThat(puzzles).isNotEmpty().allMatch(puzzle -> puzzle.get("game").asInt() == 3);
    assertThat(puzzles.get(0).get("score").asInt()).isEqualTo(2);
  }

  @Test
  void onlyPuzzlesOfTheDifficultyAskedForArePrinted() throws IOException {
    String easy = "-XXOOOOXXXXXOXXXXXOXOXXXXXXOOXOX-XOOXXXXOOOXXXXXOOOOOOO--OOOOOO- O";
    String hard = "-XXXXXXX--XXXXX-OOXXXXXOOOOXXXXOOOOOXOXOOOOOOXXO-O-OOOXOO--OOO-- X";
    Path file = games(easy, hard);
    assertThat(CommandRun.of("puzzles", file, "--max-difficulty", 900).out())
        .contains(easy)
        .doesNotContain(hard);
    assertThat(CommandRun.of("puzzles", file, "--min-difficulty", 900).out())
        .contains(hard)
        .doesNotContain(easy);
  }

  @Test
  void anotherBoardHasNoDifficulty() {
    JsonNode puzzle =
        CommandRun.of("puzzles", "--board", "6x6", "--count", 1, "--json").json().get(0);
    assertThat(puzzle.get("difficulty").isNull()).isTrue();
    assertThat(CommandRun.of("puzzles", "--anti", "--min-difficulty", 900).err())
        .contains("ordinary game");
  }

  @Test
  void aDifficultyIsRefusedForAFileOfAnotherBoard() throws IOException {
    String puzzle = CommandRun.of("puzzles", "--board", "6x6", "--count", 1).out();
    Path file = Files.writeString(folder.resolve("small.obf"), puzzle);
    assertThat(CommandRun.of("puzzles", file, "--min-difficulty", 900).err())
        .contains("ordinary game");
  }

  @Test
  void aBoardWithTooFewPuzzlesEndsTheSearch() {
    CommandRun run = CommandRun.of("puzzles", "--board", "3x3");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("found 0 of 10 puzzles");
  }

  @Test
  void optionsOutOfRangeAreRefused() {
    assertThat(CommandRun.of("puzzles", "--count", 0).err()).contains("at least 1");
    assertThat(CommandRun.of("puzzles", "--empties", 40).err()).contains("3 to 24");
    assertThat(CommandRun.of("puzzles", "--max-difficulty", 9000).err()).contains("not 9000");
  }

  private Path games(String... lines) throws IOException {
    return Files.write(folder.resolve("games.txt"), List.of(lines));
  }
}
