package io.github.othello4j.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeCommandTest {
  private static final String CELLS =
      "OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO";

  @Test
  void printsTheBoardAndEveryMove() {
    CommandRun run = CommandRun.of("analyze", "f5d6c3", "--depth", 3);
    Position position = Game.parse("f5d6c3").position();
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).startsWith(position.diagram() + "White to move").contains("depth 3,");
    for (Move move : position.legalMoves()) {
      assertThat(run.out()).containsPattern("\n" + move + " +[+-]\\d+\\.\\d\\d ");
    }
  }

  @Test
  void ranksAnEndgameGivenAsABoardInTwoWords() {
    assertThat(CommandRun.of("analyze", CELLS, "X", "--depth", 20, "--json").json())
        .allMatch(move -> move.get("kind").asText().equals("exact"))
        .extracting(move -> move.get("score").asInt())
        .containsExactly(2, -2, -4, -12, -22, -22);
  }

  @ParameterizedTest
  @ValueSource(strings = {"minimax", "alpha-beta", "iterative-deepening", "MCTS", "mcts-rollouts"})
  void everyAlgorithmPassesWhenStuck(String algorithm) {
    String stuck = "d3c3b3b2f5d6d7a3a1c1";
    CommandRun run =
        CommandRun.of("analyze", stuck, "--algorithm", algorithm, "--depth=1", "--json");
    assertThat(run.json()).extracting(move -> move.get("move").asText()).containsExactly("pass");
  }

  @Test
  void takesTheSeedAndTheOptionsOfMcts() {
    assertThat(scores("--algorithm=mcts-rollouts", "--seed=1"))
        .isEqualTo(scores("--algorithm=mcts-rollouts", "--seed=1"))
        .isNotEqualTo(scores("--algorithm=mcts-rollouts", "--seed=2"));
    assertThat(scores("--algorithm=mcts", "--batch=1"))
        .isNotEqualTo(scores("--algorithm=mcts", "--batch=32"))
        .isNotEqualTo(scores("--algorithm=mcts", "--exploration=9"));
    assertThat(CommandRun.of("analyze", "--batch=8").err()).contains("for the algorithm mcts");
  }

  private static List<Double> scores(String algorithm, String option) {
    return CommandRun.of("analyze", "f5", "--nodes=300", "--json", algorithm, option)
        .json()
        .stream()
        .map(move -> move.get("score").asDouble())
        .toList();
  }

  @Test
  void usesTheEvaluatorAskedForInAnyLocale() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      assertThat(CommandRun.of("analyze", "--evaluator", "DISC-COUNT", "--depth", 1).out())
          .contains("+3.00");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void anInterruptedSearchListsTheMovesAndFails() {
    Thread.currentThread().interrupt();
    CommandRun run = CommandRun.of("analyze", "--evaluator=heuristic", "--depth=50", "--json");
    Thread.interrupted();
    assertThat(run.exitCode()).isEqualTo(130);
    assertThat(run.json()).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f5a1|a1",
        "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2|the game is over: Black (X) 21, White (O) 0",
        CELLS + "|side to move",
        "--evaluator=nobody|weighted-squares",
        "--algorithm=guess|alpha-beta",
        "--depth=0|depth must be at least 1",
        "--threads=0|threads must be",
        "--time=soon|is not a time",
        "--frobnicate|othello analyze --help"
      })
  void badInputGivesOneLineThatNamesTheCause(String argument, String cause) {
    CommandRun run = CommandRun.of("analyze", argument);
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).startsWith("othello: ").contains(cause);
  }
}
