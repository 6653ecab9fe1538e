package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class NBoardServerTest {
  private static final String SIX_EMPTIES =
      "OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X";
  private static final Game BLACK_MUST_PASS = Game.parse("d3c3b3b2f5d6d7a3a1c1");
  private static final String FIRST_MOVE = "=== (D3|C4|F5|E6)/-?[0-9]+\\.[0-9]+/[0-9]+\\.[0-9]+";

  private static String setGame(Game game) {
    return "set game " + GameFormat.GGF.format(GameRecord.of(game));
  }

  private static List<String> output(String... commands) {
    String input = "nboard 2\nset depth 2\n" + String.join("\n", commands) + "\n";
    CommandRun run =
        CommandRun.withInput(
            input, "nboard", "--evaluator=heuristic", "--no-calibrate", "--exact=8");
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run.out().lines().filter(line -> !line.isEmpty()).toList();
  }

  private static List<String> starting(String prefix, List<String> lines) {
    return lines.stream().filter(line -> line.startsWith(prefix)).toList();
  }

  @Test
  void itNamesItselfAndIgnoresWhatItDoesNotKnow() {
    assertThat(output("fly", "", "set contempt 100", "set colour blue", "learn", "ping 4"))
        .containsExactly("set myname othello4j", "learned", "pong 4");
  }

  @Test
  void goDoesNotPlayItsMoveAndKeepsTheDecimalPoint() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(starting("===", output("go", "go")))
          .hasSize(2)
          .allMatch(l -> l.matches(FIRST_MOVE));
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void movesComeWithOrWithoutAnEvalAndATime() {
    List<String> answers =
        starting("===", output("move F5/0.50/1.2", "move d6", "move C3//3", "go"));
    assertThat(Move.parse(answers.get(0).substring(4, 6)))
        .isIn(Game.parse("f5d6c3").position().legalMoves());
  }

  @Test
  void aForcedPassIsAnsweredAndMayBeWrittenOrLeftOut() {
    String stuck = setGame(BLACK_MUST_PASS);
    assertThat(starting("===", output(stuck, "go")).get(0)).startsWith("=== PA/");
    assertThat(starting("===", output(stuck, "move PA", "go")).get(0)).matches("=== (E3|F6)/.*");
    assertThat(starting("search", output(stuck, "move E3", "hint 1")))
        .isNotEmpty()
        .isEqualTo(starting("search", output(stuck, "move PA", "move E3", "hint 1")));
  }

  @Test
  void hintsGiveTheBestMovesWithExactValues() {
    List<String> hints =
        starting("search", output(setGame(Game.from(Position.parse(SIX_EMPTIES))), "hint 3"));
    assertThat(hints.stream().map(line -> line.replaceFirst("(search ..)\\S*", "$1")))
        .endsWith("search E1 2.00 0 100%", "search D2 -2.00 0 100%", "search H2 -4.00 0 100%");
  }

  @Test
  void aSelectiveHintGivesItsConfidence() {
    String board = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";
    String input = setGame(Game.parse(board)) + "\nhint 1\n";

    CommandRun run =
        CommandRun.withInput(input, "nboard", "--depth=1", "--exact=20", "--confidence=30");

    assertThat(starting("search", run.out().lines().toList())).last().asString().endsWith(" 30%");
  }

  @Test
  void onlySearchesOnTimeBuildOnEarlierOnes() {
    List<Long> afresh = nodesOfTwoSearches("nboard", "--depth=10");
    List<Long> onTime = nodesOfTwoSearches("nboard", "--depth=10", "--time=50s");

    assertThat(afresh.get(1)).isEqualTo(afresh.get(0));
    assertThat(onTime.get(1)).isLessThan(onTime.get(0));
  }

  private static List<Long> nodesOfTwoSearches(Object... command) {
    CommandRun run = CommandRun.withInput("move F5\ngo\ngo\n", command);
    return starting("nodestats", run.out().lines().toList()).stream()
        .map(line -> Long.valueOf(line.replaceFirst("nodestats (\\d+) .*", "$1")))
        .toList();
  }

  @Test
  void ponderingStopsForTheNextSearchAndAtTheEnd() {
    CommandRun run = CommandRun.withInput("go\nmove F5\ngo\n", "nboard", "--time=5ms", "--ponder");

    assertThat(starting("===", run.out().lines().toList())).hasSize(2);
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void hintsGoAsDeepAsWasSet() {
    assertThat(starting("search", output("set depth 3", "hint 1")))
        .last()
        .asString()
        .endsWith(" 0 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"go", "hint 4", "analyze"})
  void pingStopsASearchAndTheNextOneIsWhole(String search) {
    List<String> lines = output("set depth 60", search, "ping 1", "set depth 3", "hint 1");
    assertThat(lines).contains("pong 1");
    assertThat(lines.subList(lines.indexOf("pong 1") + 1, lines.size()))
        .filteredOn(line -> line.startsWith("search") || line.startsWith("==="))
        .isEqualTo(starting("search", output("set depth 3", "hint 1")));
  }

  @Test
  void quitStopsASearch() {
    assertThat(output("set depth 60", "hint 4", "quit", "ping 1")).doesNotContain("pong 1");
  }

  @Test
  void aSearchStopsOnceBothPipesAreClosed() {
    String readable = "status Thinking\n";
    CommandRun run = CommandRun.withOutputLimit(readable.length(), "set depth 60\ngo\n", "nboard");
    assertThat(run.out()).isEqualTo(readable);
    assertThat(run.err()).contains("standard output is closed");
  }

  @Test
  void aScriptGetsItsAnswerAfterTheInputHasEnded() {
    CommandRun run = CommandRun.withInput("go", "nboard", "--time=1500ms");
    String answer = starting("===", run.out().lines().toList()).get(0);
    assertThat(answer).matches(FIRST_MOVE);
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void aLineOverTheLimitIsRefusedWhole() {
    assertThat(output("ping 1" + " ".repeat(70_000) + "ping 2", "ping 3"))
        .containsExactly(
            "set myname othello4j",
            "status Error: the line is longer than 65536 characters",
            "pong 3");
  }

  @Test
  void aClockEndsASearchThatNothingElseWould() {
    String hurried = setGame(Game.initial()).replace("TI[0]", "TI[0:01//02:00]");
    assertThat(output("set depth 60", hurried, "go")).last().asString().matches(FIRST_MOVE);
  }

  @Test
  void analysisCountsPassesAndIsForBlack() {
    Game game = Game.from(Position.parse(SIX_EMPTIES)).play(Move.parse("d2"));
    assertThat(starting("analysis", output(setGame(game), "analyze")))
        .containsExactly("analysis 1 -2.00", "analysis 0 2.00");
    assertThat(starting("analysis", output(setGame(BLACK_MUST_PASS), "move E3", "analyze")))
        .hasSize(13);
  }

  @Test
  void aFinishedGameGetsAPassAndNoHint() {
    String over = setGame(Game.parse("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2"));
    assertThat(output(over, "go", "hint 1")).endsWith("=== PA", "status The game is over");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"move A1", "move", "move PA", "set depth 0", "set depth deep", "hint many"})
  void aBadCommandGetsAStatusLineAndChangesNothing(String command) {
    List<String> lines = output(command, "go");
    assertThat(lines.get(1)).startsWith("status Error in ");
    assertThat(lines).last().asString().matches(FIRST_MOVE);
  }
}
