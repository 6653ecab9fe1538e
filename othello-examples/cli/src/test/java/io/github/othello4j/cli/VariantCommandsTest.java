package io.github.othello4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.network.PatternNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantCommandsTest {
  private static final Position HOLED =
      Position.initial(BoardShape.of(BoardShape.of(4, 4).squares() & ~Square.A1.bit()));

  /** Black takes every disc. */
  private static final String WIPEOUT = "d3c3b3d2e1d6d7e3f4";

  @TempDir Path folder;

  @Test
  void analyzePlaysItsMovesOnTheBoardAndNamesTheEvaluator() {
    CommandRun small = CommandRun.of("analyze", "c2", "--board", "6x6", "--depth", 1, "--json");
    CommandRun holed = CommandRun.of("analyze", "--board", HOLED, "--anti", "--depth", 1);

    assertThat(small.json()).map(move -> move.get("move").asText()).containsOnly("b2", "d2", "b4");
    assertThat(small.err()).isEqualTo("Using neural on 6x6.\n");
    assertThat(holed.err()).isEqualTo("Using heuristic on 4x4 anti without a1.\n");
  }

  @Test
  void aPrintedDiagramIsReadBackWithItsHolesAndItsGoal() {
    String printed = CommandRun.of("analyze", "--board", HOLED, "--anti", "--depth", 1).out();

    assertThat(GameRecord.parse(printed).game().position()).hasToString(HOLED + " anti");
  }

  @Test
  void aDrawOnAnOddNumberOfSquaresHasEqualCounts() {
    String end = "XXX#####---#####OOO#####" + "#".repeat(40) + " X";

    assertThat(CommandRun.of("play", end, "--opponent", "human").out()).contains("A draw, 4-4.");
  }

  @Test
  void aTypoAmongMovesIsNamedOnTheirOwnBoard() {
    assertThat(CommandRun.of("analyze", "c2b2z9a1", "--board", "6x6", "--depth", 1).err())
        .contains("z9");
  }

  @Test
  void solveAndPerftBeginAtTheBoardsStart() {
    assertThat(CommandRun.of("solve", "--board", "4x4", "--anti", "--json").out())
        .contains("\"score\":4,");
    assertThat(CommandRun.of("perft", 3, "--board", "4x4").out()).startsWith("perft 3: 44 ");
  }

  @Test
  void aGameOnAnotherBoardThanTheOptionsIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("game.txt"), "f5d6");

    assertThat(CommandRun.of("review", file, "--board", "6x6").err())
        .contains("--board is 6x6, but the game is on 8x8");
  }

  @Test
  void aMatchRecordsItsVariantAndSaysThatTheBundledBookIsNotUsed() throws IOException {
    Path file = folder.resolve("games.txt");
    CommandRun run =
        CommandRun.of(
            "match",
            "level=3,book=bundled",
            "random",
            "--board",
            "4x4",
            "--anti",
            "--games",
            2,
            "--record",
            file);

    assertThat(run.err()).contains("the book is for 8x8, so it is not used on 4x4 anti");
    assertThat(Files.readAllLines(file))
        .hasSize(2)
        .allMatch(line -> Game.parse(line).start().shape().toString().equals("4x4 anti"));
  }

  @Test
  void aFileThatCannotHoldTheBoardIsRefusedBeforeAnyGame() {
    Path file = folder.resolve("games.ggf");
    CommandRun run = CommandRun.of("match", "random", "worst", "--board", HOLED, "--record", file);

    assertThat(run.err()).contains("games on 4x4 without a1 cannot be saved as ggf");
    assertThat(file).doesNotExist();
  }

  @Test
  void trainKeepsTheNetworkThatItReplaces() throws IOException {
    Path games = folder.resolve("games.txt");
    Path network = folder.resolve("small.net");
    CommandRun.of(
        "match",
        "random",
        "worst",
        "--board",
        "4x4",
        "--openings",
        "start",
        "--games",
        10,
        "--record",
        games);
    PatternNetwork.random(1, BoardShape.of(4, 4)).save(network);
    byte[] old = Files.readAllBytes(network);
    CommandRun run =
        CommandRun.of(
            "train",
            games,
            "--board",
            "4x4",
            "--epochs",
            1,
            "--calibration-nodes",
            1000,
            "-o",
            network);

    assertThat(run.err()).contains("the original is kept as " + network + ".bak");
    assertThat(folder.resolve("small.net.bak")).hasBinaryContent(old);
  }

  @Test
  void aBookRemembersItsBoard() {
    Path book = folder.resolve("small.book");
    CommandRun.of(
        "book", "grow", book, "--board", "4x4", "--anti", "--positions", 2, "--threads", 1);

    assertThat(CommandRun.of("book", "grow", book, "--positions", 9).exitCode()).isZero();
    assertThat(CommandRun.of("book", "show", "--book", book).out()).contains("Score: +4.00");
    assertThat(CommandRun.of("book", "export", book, "-o", folder.resolve("book.dat")).err())
        .contains("this book is for 4x4 anti");
  }

  @Test
  void gtpChangesTheSizeAndKeepsTheGoal() {
    String requests = "boardsize 3\nplay b c2\nplay w c3\nplay b b3\nboardsize 9\nshowboard\n";
    StringBuilder wipeout = new StringBuilder("boardsize 8\n");
    for (int i = 0; i < WIPEOUT.length(); i += 2) {
      wipeout.append(i % 4 == 0 ? "play b " : "play w ").append(WIPEOUT, i, i + 2).append('\n');
    }
    CommandRun run =
        CommandRun.withInput(
            requests + wipeout + "final_score\n", "gtp", "--board", "6x6", "--anti");

    assertThat(run.out()).contains("? unacceptable size", "a b c\n").endsWith("= W+64\n\n");
  }

  @Test
  void nboardPlaysAntiWhenItsGameOrItsOptionSaysSo() {
    String board = "BO[4 ---- -O*- -*O- ---- *];)\ngo\n";

    assertThat(
            CommandRun.withInput("set game (;GM[Othello]TY[4a]" + board, "nboard", "--depth", 12)
                .out())
        .contains("/4.00/");
    assertThat(
            CommandRun.withInput(
                    "set game (;GM[Othello]TY[4]" + board, "nboard", "--depth", 12, "--anti")
                .out())
        .contains("/4.00/");
  }

  @Test
  void theTerminalNamesTheSideWithFewerDiscsAsTheWinner() {
    CommandRun run = CommandRun.of("play", WIPEOUT, "--anti", "--opponent", "human");

    assertThat(run.out()).contains("fewer discs win", "White wins 0-64.");
  }

  @Test
  void theTerminalDrawsHolesAndResumesAVariant() throws IOException {
    Path file = folder.resolve("game");
    CommandRun.withInput(
        "b1\nsave " + file + "\n", "play", "--board", HOLED, "--anti", "--opponent", "human");

    assertThat(GameRecord.parse(Files.readString(file)).game().position().shape())
        .isEqualTo(HOLED.shape().withAnti(true));
    assertThat(CommandRun.of("play", "--resume", file, "--opponent", "human").out())
        .contains("fewer discs win", "    a  b  c  d\n 1  # [X] *  .\n");
  }
}
