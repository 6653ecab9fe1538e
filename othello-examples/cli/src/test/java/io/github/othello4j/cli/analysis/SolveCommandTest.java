package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.othello4j.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
  private static final String WIN_BY_2 =
      "OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X";
  private static final String STUCK =
      "OOO-----OOX-XXXOOOXXXXXOOOXOXXXOOXXOXXXOXXXOOOXOOXXXOOOOOOOOOOOO X";

  @TempDir Path folder;

  private Path file(String... lines) throws IOException {
    return Files.write(folder.resolve("my problems.obf"), List.of(lines));
  }

  @Test
  void solvesAndChecksEachProblem() throws IOException {
    CommandRun run = CommandRun.of("solve", file(WIN_BY_2 + "; E1:+2; D2:-2;", STUCK), "--json");
    assertThat(run.exitCode()).isZero();
    assertThat(run.json())
        .allMatch(line -> line.get("nodes").asLong() > 0 && line.get("seconds").isNumber())
        .extracting(
            line -> line.get("move").asText() + " " + line.get("score") + " " + line.get("correct"))
        .containsExactly("e1 2 true", "pass -24 null");
  }

  @ParameterizedTest
  @CsvSource({"E1:+4;,the file says +4", "D2:+2; E1:-2;,the file says -2 for e1"})
  void aContradictionFailsTheRunAfterTheRestIsSolved(String scores, String reason)
      throws IOException {
    CommandRun run = CommandRun.of("solve", file(WIN_BY_2 + "; " + scores, STUCK));
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).containsSubsequence("WRONG: " + reason, "pass", "total");
    assertThat(run.err()).hasLineCount(1).contains("1 contradict the file");
  }

  @ParameterizedTest
  @CsvSource({"2,2", "2-3,2 3", "3-,3 4"})
  void picksARange(String range, String numbers) throws IOException {
    Path file = file(STUCK, WIN_BY_2, STUCK, WIN_BY_2);
    assertThat(CommandRun.of("solve", file, "--problems", range, "--json").json())
        .allMatch(
            line -> (line.get("score").asInt() == 2) == (line.get("problem").asInt() % 2 == 0))
        .extracting(line -> line.get("problem").asText())
        .containsExactly(numbers.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "0,not a range",
    "2-1,not a range",
    "x,not a range",
    "1-3,no record 3",
    "5-,no record 5"
  })
  void refusesABadRangeBeforeSolving(String range, String cause) throws IOException {
    CommandRun run = CommandRun.of("solve", file(STUCK, STUCK), "--problems", range);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause);
  }

  @Test
  void aSelectiveSolveGivesAnEstimateThatIsNotChecked() throws IOException {
    Path file = file("O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X; A2:-64;");

    CommandRun run = CommandRun.of("solve", file, "--confidence=20", "--json");

    assertThat(run.exitCode()).isZero();
    assertThat(run.json().get(0).get("score").isNull()).isTrue();
    assertThat(run.json().get(0).get("estimate").get("confidence").asInt()).isEqualTo(30);
    assertThat(CommandRun.of("solve", file, "--confidence=20").out()).contains("  at 30%");
  }

  @Test
  void anOutcomeIsCheckedBySign() throws IOException {
    CommandRun run = CommandRun.of("solve", file(WIN_BY_2 + "; E1:+8;", STUCK), "--outcome");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).containsSubsequence("win", "ok", "loss");
  }

  @Test
  void aFinishedGameIsScoredByEitherRule() throws IOException {
    Path wipeOut = file("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
    assertThat(CommandRun.of("solve", wipeOut).out()).containsSubsequence("over", "-64");
    assertThat(CommandRun.of("solve", wipeOut, "--plain-count").out()).contains("-21");
  }

  @Test
  void aSolveThatRunsOutOfTimeGivesNoScore() throws IOException {
    CommandRun run = CommandRun.of("solve", file("f5"), "--time=1ms", "--memory=1", "--json");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.json().get(0).get("score").isNull()).isTrue();
    assertThat(run.err()).contains("1 ran out of time");
  }

  @Test
  void aMissingEmptyOrDamagedFileIsNamed() throws IOException {
    assertThat(CommandRun.of("solve", folder.resolve("gone")).err()).contains("gone: no such file");
    assertThat(CommandRun.of("solve", file()).err()).contains("it holds 0");
    assertThat(CommandRun.of("solve", file(STUCK, STUCK.substring(3))).err())
        .contains("my problems.obf", "line 2");
  }

  @Test
  void analyzeReadsARecordOfAFile() throws IOException {
    Path file = file(WIN_BY_2, STUCK);
    assertThat(CommandRun.of("analyze", "--file", file, "--game=2", "--depth=1").out())
        .contains("\npass ");
    assertThat(CommandRun.of("analyze", "f5", "--file", file).exitCode()).isEqualTo(2);
    assertThat(CommandRun.of("analyze", "--game=2").exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void getsTheFirstFfoProblemsRight(int threads) {
    Path ffo = Path.of(System.getProperty("othello.root"), "../shared/data/obf/fforum-1-19.obf");
    assumeTrue(Files.exists(ffo), "the FFO problems are not at " + ffo);
    assertThat(CommandRun.of("solve", ffo, "--problems=1-3", "--threads", threads, "--json").json())
        .hasSize(3)
        .allMatch(line -> line.get("correct").asBoolean());
  }

  @Test
  void aBoardOfDigitsNeedsASideToSolveOrAnalyze() throws IOException {
    String digits = WIN_BY_2.substring(0, 64).replace('-', '0').replace('O', '1').replace('X', '2');
    Path boards = Files.writeString(folder.resolve("boards.txt"), digits);

    assertThat(CommandRun.of("solve", boards).err()).contains("add --to-move");
    for (CommandRun run :
        List.of(
            CommandRun.of("solve", boards, "--to-move", "black", "--json"),
            CommandRun.of(
                "analyze", "--file", boards, "--to-move=black", "--exact=20", "--json"))) {
      assertThat(run.json().get(0).get("move").asText()).isEqualTo("e1");
    }
  }
}
