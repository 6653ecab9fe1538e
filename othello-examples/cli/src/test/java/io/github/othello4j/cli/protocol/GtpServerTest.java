package io.github.othello4j.cli.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class GtpServerTest {
  private static final String BLACK_MUST_PASS = plays("d3c3b3b2f5d6d7a3a1c1");

  /** The commands that play a game, without its passes. */
  private static String plays(String transcript) {
    Game game = Game.parse(transcript);
    List<String> commands = new ArrayList<>();
    for (int i = 0; i < game.moves().size(); i++) {
      if (!game.moves().get(i).isPass()) {
        commands.add("play " + game.positions().get(i).sideToMove() + " " + game.moves().get(i));
      }
    }
    return String.join("\n", commands);
  }

  private static List<String> replies(String... commands) {
    return repliesWith("--depth=2", commands);
  }

  private static List<String> repliesWith(String limit, String... commands) {
    String input = String.join("\n", commands) + "\n";
    CommandRun run = CommandRun.withInput(input, "gtp", "--evaluator=heuristic", limit);
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).endsWith("\n\n");
    return Stream.of(run.out().split("\n\n")).map(String::strip).toList();
  }

  private static List<String> afterBlackIsStuck(String... commands) {
    List<String> replies = replies(BLACK_MUST_PASS, String.join("\n", commands));
    assertThat(replies.subList(0, 10)).containsOnly("=");
    return replies.subList(10, replies.size());
  }

  @Test
  void aLineOverTheLimitIsRefusedWhole() {
    String longest = "1 name" + " ".repeat(65_530);
    assertThat(replies(longest + "\r", longest + "quit\r2 name"))
        .containsExactly(
            "=1 othello4j", "?1 the line is longer than 65536 characters", "=2 othello4j");
  }

  @Test
  void ponderingStopsForTheNextMoveAndAtTheEnd() {
    CommandRun run =
        CommandRun.withInput("genmove b\ngenmove w\n", "gtp", "--time=5ms", "--ponder");

    assertThat(run.out()).matches("(?i)(= [a-h][1-8]\n\n){2}");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void itAnswersTheGreetingOfQuarry() {
    List<String> replies =
        replies(
            "protocol_version",
            "name",
            "version",
            "list_commands",
            "list_games",
            "set_game Othello",
            "boardsize 8",
            "clear_board",
            "quit",
            "name");
    assertThat(replies).startsWith("= 2", "= othello4j").endsWith("= Othello", "=", "=", "=", "=");
    assertThat(replies.get(2)).matches("= [0-9]+\\.[0-9]+.*");
    assertThat(replies.get(3).lines()).contains("list_games", "set_game", "time_left", "genmove");
  }

  @Test
  void idsCommentsAndStrayCharactersAreHandled() {
    assertThat(
            replies(
                "\uFEFF7 name # why not",
                "",
                "# nothing",
                "8\tknown_command\tundo\r",
                "9 known_command fly",
                "10 fly",
                "11",
                "PLAY Black F5"))
        .containsExactly(
            "=7 othello4j",
            "=8 true",
            "=9 false",
            "?10 unknown command",
            "?11 unknown command",
            "=");
  }

  @ParameterizedTest
  @CsvSource({
    "play black a1, ? illegal move: it flips no disc",
    "play black pass, ? illegal move: a player may pass only when stuck",
    "play white f5, ? illegal move: Black is to move",
    "genmove white, ? illegal move: Black is to move",
    "play black z9, ? syntax error",
    "play red f5, ? syntax error",
    "play black, ? syntax error",
    "genmove, ? syntax error",
    "komi 1e999999999, ? syntax error",
    "time_left black -1 0, ? syntax error",
    "time_settings 99999999999999999999 0 0, ? syntax error",
    "boardsize 10, ? unacceptable size",
    "set_game Go, ? unsupported game",
    "undo, ? cannot undo",
    "final_score, ? cannot score"
  })
  void aBadCommandGetsAnErrorAndChangesNothing(String command, String error) {
    List<String> replies = replies("showboard", command, "showboard", "play b f5");
    assertThat(replies.get(1)).startsWith(error);
    assertThat(replies).endsWith(replies.get(0), "=");
  }

  @Test
  void aForcedPassMayBeWrittenAskedForOrLeftOut() {
    assertThat(afterBlackIsStuck("play b PASS", "play w e3")).containsExactly("=", "=");
    assertThat(afterBlackIsStuck("genmove b", "play w e3")).containsExactly("= pass", "=");
    assertThat(afterBlackIsStuck("play w e3")).containsExactly("=");
    assertThat(afterBlackIsStuck("genmove w")).singleElement().isIn("= E3", "= F6");
  }

  @Test
  void undoTakesBackOneCommandWithThePassThatItImplied() {
    List<String> replies =
        afterBlackIsStuck("showboard", "play w e3", "undo", "showboard", "play b pass");
    assertThat(replies).endsWith(replies.get(0), "=");
  }

  @Test
  void genmovePlaysItsMoveAndRegGenmoveDoesNot() {
    List<String> replies = replies("reg_genmove b", "genmove b", "genmove b");
    assertThat(replies.get(0)).matches("= (D3|C4|F5|E6)").isEqualTo(replies.get(1));
    assertThat(replies.get(2)).startsWith("?");
  }

  @Test
  void aFinishedGameIsScoredWithEmptiesToTheWinnerInAnyLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      String wipeOut = plays("c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2");
      assertThat(
              replies(
                  wipeOut,
                  "genmove w",
                  "play b pass",
                  "final_score",
                  "komi 0.5",
                  "final_score",
                  "komi 64",
                  "final_score"))
          .endsWith("= pass", "=", "= B+64", "=", "= B+63.5", "=", "= 0");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void withNoTimeLeftItStillLooksOneMoveAhead() {
    String[] opening = {"play b f5", "play w f6", "play b e6", "play w f4"};
    List<String> hurried =
        repliesWith(
            "--depth=60",
            opening[0],
            opening[1],
            opening[2],
            opening[3],
            "time_left b 0 0",
            "genmove b");
    List<String> shallow =
        repliesWith("--depth=1", opening[0], opening[1], opening[2], opening[3], "genmove b");
    assertThat(hurried.get(5)).isEqualTo(shallow.get(4));
    assertThat(repliesWith("--nodes=1", String.join("\n", opening), "genmove b"))
        .isEqualTo(shallow);
  }

  @ParameterizedTest
  @ValueSource(strings = {"time_settings 1 0 0", "time_settings 0 1 10", "time_left b 0 0"})
  void aClockEndsASearchThatNothingElseWould(String clock) {
    assertThat(repliesWith("--depth=60", clock, "genmove b").get(1)).matches("= (D3|C4|F5|E6)");
  }
}
