package io.github.othello4j.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.game.Games;
import io.github.othello4j.cli.game.SavedPlayers;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  private static final String SIX_MOVES_LEFT =
      "OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X";

  @TempDir Path folder;

  @Test
  void endOfInputExitsCleanlyWithoutColour() {
    CommandRun run = play("");

    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("White  2  Level 8").endsWith("> \n").doesNotContain("\u001b");
  }

  @Test
  void badInputIsExplainedAndAskedAgain() {
    CommandRun run = twoPeople("a1\nd4\npass\nz9\n\nundo\nredo\nsave\n F5 \nquit\nd6\n");

    assertThat(run.out())
        .containsSubsequence(
            "You cannot play a1: it flips no disc. Legal moves: d3 c4 f5 e6",
            "You cannot play d4: the square is occupied",
            "You cannot play pass: a player may pass only when stuck",
            "neither a square from a1 to h8 nor a command",
            "no move of yours to undo",
            "no move to redo",
            "Name a file")
        .endsWith("Moves: f5\n");
  }

  @Test
  void wholeGameAnnouncesEveryPassAndTheResult() {
    String out = twoPeople(typed(Games.FIVE_PASSES)).out();

    assertThat(out.lines().filter(line -> line.endsWith("has no move, and passes."))).hasSize(5);
    assertThat(out).contains("Black wins 55-9.");
  }

  @Test
  void resultGivesEmptySquaresToTheWinnerAndKnowsADraw() {
    assertThat(play("", Games.WIPE_OUT).out()).contains("Black 21", "You win 64-0.");
    assertThat(play("", Games.DRAW).out()).contains("A draw, 32-32.");
  }

  @Test
  void opponentMovesAgainAfterYourPassAndUndoCrossesIt() {
    CommandRun run = play("undo\n", "--opponent", "worst", Games.BLACK_STUCK);

    assertThat(run.out()).containsSubsequence("You have no move, and pass.", "White plays ");
    assertThat(moves(run)).isEqualTo("d3c3b3b2f5d6d7a3");
  }

  @Test
  void redoRestoresYourMoveAndTheReply() {
    String played = moves(play("f5\n", "--seed", 1, "--level", 1));

    assertThat(played).hasSize(4);
    assertThat(moves(play("f5\nundo\nredo\n", "--seed", 1, "--level", 1))).isEqualTo(played);
  }

  @Test
  void hintScoresEveryMove() {
    assertThat(play("hint\n", SIX_MOVES_LEFT).out())
        .contains("with perfect play: e1 +2, d2 -2, h2 -4, c2 -12, ", "d1 -22", "e8 -22");
  }

  @Test
  void aPonderingLevelPlaysOnAfterAnUndo() {
    CommandRun run = play("f5\nundo\nd3\n", "--ponder", "--level", 12);

    assertThat(run.exitCode()).isZero();
    assertThat(moves(run)).startsWith("d3").hasSize(4);
  }

  @Test
  void opponentOpensWhenYouPlayO() {
    assertThat(play("", "--side", "o", "--evaluator", "heuristic", "--level", 2).out())
        .containsSubsequence("Level 2, heuristic", "Black plays ", "White (O)>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--first", "--side"})
  void coinDecidesWhoOpens(String option) {
    Set<Boolean> opponentOpened = new HashSet<>();
    for (int seed = 0; seed < 10; seed++) {
      String out = play("", option, "random", "--level", 1, "--seed", seed).out();
      opponentOpened.add(out.contains(" plays "));
    }

    assertThat(opponentOpened).containsExactlyInAnyOrder(true, false);
  }

  @Test
  void aHandicapGoesToYouOrIfNegativeToTheOpponent() {
    assertThat(play("", "--handicap", 2).out()).contains("Black  4  You", "White  2");
    assertThat(play("", "--handicap", -3).out()).contains("Black  2  You", "White  5");
  }

  @Test
  void resumeRestoresMovesSideAndLevel() {
    Path file = folder.resolve("my game.ggf");
    CommandRun saved = play("e3\nsave " + file + "\n", "--side", "O", "--first", "O", "--level", 3);
    CommandRun resumed = play("", "--resume", file);

    assertThat(Game.parse(moves(saved)).start().sideToMove()).isEqualTo(Side.WHITE);
    assertThat(moves(resumed)).isEqualTo(moves(saved));
    assertThat(resumed.out()).containsPattern("Black +\\d+  Level 3").contains("White (O)>");
  }

  @Test
  void resumeRestoresWhatTheOptionsLeaveOpen() {
    Path file = folder.resolve("game.ggf");
    play("f5\nsave \"" + file + "\"\n", "--level", 3, "--evaluator", "heuristic", "--no-calibrate");

    assertThat(play("", "--resume", file, "--no-calibrate").out()).contains("Level 3, heuristic");
    assertThat(play("", "--resume", file, "--level", 5, "--no-calibrate").out())
        .contains("Level 5, heuristic");
    assertThat(play("", "--resume", file, "--evaluator", "mobility", "--no-calibrate").out())
        .contains("Level 3, mobility");
    assertThat(play("", file).err()).contains("put --resume before it");

    play("save " + file + "\ny\n", "--opponent", "level=4");
    assertThat(play("", "--resume", file).out()).contains("Level 4");
  }

  @Test
  void resumePointsOutAChangeOfOpponent() {
    Path file = folder.resolve("game.ggf");
    play("save " + file + "\n", "--opponent", "worst");

    assertThat(play("", "--resume", file).out()).contains("was 'worst', and is now 'Level 8'");
    assertThat(play("", "--resume", file, "--opponent", "worst").out()).doesNotContain("is now");
  }

  @Test
  void resumeTakesNoPlayerSpecFromAFile() {
    GameRecord record = GameRecord.of(Game.initial()).withPlayers("Human", "gtp:some-program");

    assertThat(new SavedPlayers(record).opponent(List.of("heuristic"))).isEmpty();
    assertThat(new SavedPlayers(record.withPlayers("Human", "Level 3, a.net")).opponent(List.of()))
        .isEmpty();
  }

  @Test
  void saveAsksBeforeReplacingAnotherFileAndSurvivesFailure() throws IOException {
    Path file = Files.writeString(folder.resolve("other.txt"), "d3\n");
    String save = "save " + file + "\n";

    String out = twoPeople("f5\n" + save + "n\nsave " + file + "/below\nd6\n").out();
    assertThat(out).containsSubsequence("Not saved.", "Cannot save", "Moves: f5d6");
    assertThat(file).hasContent("d3");

    twoPeople("f5\n" + save + "y\nd6\n" + save);
    assertThat(file).hasContent("f5d6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"played.txt", "played.ggf", "played"})
  void recordsEachFinishedGameOnce(String name) throws IOException {
    Path log = folder.resolve(name);
    twoPeople(typed(Games.WIPE_OUT) + "undo\ng2\n", "--record", log);
    twoPeople("f5\n", "--record", log);
    twoPeople("", "--record", log, Games.DRAW);
    twoPeople(typed(Games.FIVE_PASSES), "--record", log);

    assertThat(GameReader.readAll(log))
        .map(record -> record.game().transcript())
        .containsExactly(Games.WIPE_OUT, Games.FIVE_PASSES);
    assertThat(play("", "--resume", log).out()).contains("the last of 2 games", "55-9");
    assertThat(play("", "--resume", log, "--game", 1).out()).contains("number 1 of 2", "64-0");
    assertThat(play("", "--resume", log, "--game", 3).err()).contains("no game 3: it holds 2");
  }

  @Test
  void logThatCannotTakeGamesIsRefusedBeforePlay() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "Dear diary\n");
    for (Path log : new Path[] {notes, folder.resolve("x.obf"), folder.resolve("no/log.txt")}) {
      CommandRun run = play("f5\n", "--record", log);

      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains(log.toString());
    }
    assertThat(notes).hasContent("Dear diary");
  }

  @ParameterizedTest
  @CsvSource({
    "--level 31, 2, 1 to 30",
    "--handicap 5, 2, -4 to 4",
    "--handicap 1 f5, 2, for a new game",
    "--game 2, 2, needs --resume",
    "--ponder --opponent worst, 2, for a level",
    "--book absent.book, 1, no such file",
    "--side Q, 2, O or random",
    "--level 3 --opponent worst, 2, cannot be combined",
    "--first O f5, 2, only one of",
    "--resume absent.ggf, 1, no such file",
    "f5f5, 1, occupied"
  })
  void wrongOptionsAreNamed(String args, int exitCode, String message) {
    CommandRun run = play("", (Object[]) args.split(" "));

    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.err()).contains(message);
  }

  private static CommandRun twoPeople(String input, Object... args) {
    return play(input, prepend(args, "--opponent", "human"));
  }

  private static CommandRun play(String input, Object... args) {
    return CommandRun.withInput(input, prepend(args, "play"));
  }

  private static Object[] prepend(Object[] args, Object... first) {
    return Stream.concat(Arrays.stream(first), Arrays.stream(args)).toArray();
  }

  private static String typed(String transcript) {
    return transcript.replaceAll("..", "$0\n");
  }

  private static String moves(CommandRun run) {
    return run.out().substring(run.out().lastIndexOf("Moves: ") + "Moves: ".length()).strip();
  }
}
