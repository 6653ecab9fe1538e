package io.github.othello4j.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.cli.game.Games;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameFormat;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.core.format.GameWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
  /** e1 is worth +2 here, and c2 -12. */
  private static final String BLUNDER =
      "OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X;c2";

  /** Black passes before e3. */
  private static final String WITH_PASS = "d3c3b3b2f5d6d7a3a1c1e3";

  @TempDir Path folder;

  private static void assertFails(CommandRun run, String cause) {
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  @Test
  void theTableShowsTheLossTheBestLineAndTheTotals() {
    CommandRun run = CommandRun.of("review", BLUNDER, "--depth", 1);

    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .containsPattern("1 +Black +c2 +-12 +\\+2 +14 \\?\\? +e1 ")
        .contains("Black lost 14.00 discs", "White lost 0.00 discs");
  }

  @Test
  void jsonHasAnObjectForEachMoveAndPassThenTheTotals() {
    List<JsonNode> lines = CommandRun.of("review", WITH_PASS, "--depth", 2, "--json").json();

    assertThat(lines).hasSize(13);
    assertThat(lines.get(10).get("move").asText()).isEqualTo("pass");
    assertThat(lines.get(11).get("number").asInt()).isEqualTo(11);
    double whiteLoss =
        lines.stream()
            .filter(line -> line.path("side").asText().equals("white"))
            .mapToDouble(line -> line.get("loss").asDouble())
            .sum();
    assertThat(lines.get(12).at("/white/totalLoss").asDouble()).isCloseTo(whiteLoss, within(1e-6));
  }

  @Test
  void aGameIsPickedFromAFileAndDrawn() throws IOException {
    Path file = Files.writeString(folder.resolve("two games"), "f5d6\n" + WITH_PASS + "\n");
    Path picture = folder.resolve("graph.png");

    CommandRun run = CommandRun.of("review", file, "--game", 2, "--depth", 1, "--plot", picture);

    assertThat(run.out()).contains("pass");
    assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
    assertFails(CommandRun.of("review", file, "--game", 3), "has no game 3: it holds 2");
  }

  @Test
  void aPlotThatCannotBeWrittenOrWouldReplaceAGameIsRefusedFirst() throws IOException {
    Path game = Files.writeString(folder.resolve("game.txt"), "f5d6");
    CommandRun run = CommandRun.of("review", BLUNDER, "--plot", folder.resolve("no/graph.png"));

    assertFails(run, "graph.png: its folder does not exist");
    assertThat(run.out()).isEmpty();
    assertFails(CommandRun.of("review", game, "--plot", game), "must end in .png");
    assertThat(game).hasContent("f5d6");
  }

  @Test
  void theOpeningIsNamedWithTheMoveThatLeftTheBook() throws IOException {
    Path book = folder.resolve("line.book");
    Games.book().save(book);
    Path file = Files.writeString(folder.resolve("tiger.txt"), "f5d6c3d3c4");

    assertThat(CommandRun.of("review", file, "--depth", 1, "--book", book).out())
        .contains("Opening: Tiger", "White left the book with 4. d3");
    assertThat(CommandRun.of("review", file, "--depth", 1, "--book", book, "--games", 1).out())
        .containsPattern(" 4 +Tiger\n");
    assertThat(CommandRun.of("review", file, "--depth", 1, "--book", book, "--json").out())
        .endsWith("\"opening\":\"Tiger\",\"leftBook\":4,\"decidingMove\":null}\n");
  }

  @Test
  void theMoveThatDecidedTheGameIsNamedHoweverLittleItLost() {
    assertThat(CommandRun.of("review", Games.CLOSE, "--depth", 1, "--exact", 6).out())
        .contains("White's 58. h4 decided the game");
    assertThat(CommandRun.of("review", Games.CLOSE, "--depth", 1, "--exact", 6, "--json").out())
        .endsWith("\"decidingMove\":58}\n");
  }

  @Test
  void theTableSaysWhatEachScoreRestsOn() {
    Game late = Game.parse(Games.DRAW.substring(0, 2 * 45));
    Game three = Game.from(late.positions().get(late.moves().size() - 3));
    for (Move move : late.moves().subList(late.moves().size() - 3, late.moves().size())) {
      three = three.play(move);
    }

    CommandRun run =
        CommandRun.of("review", "--depth=2", "--exact=16", "--selective-from=17", "--", three);

    assertThat(run.out()).containsPattern("\n 1 .* 2\n 2 .* 90%\n 3 .* exact\n");
  }

  @Test
  void aRangeHasARowForEachGameAndForEachPlayer() throws IOException {
    CommandRun run = CommandRun.of("review", club(), "--games", "2-");

    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .containsPattern("Game +Black.*\n +2 +Ada +14.00 +Ben +0.00 +-12\n +3 +Ben +4.00 +Ada")
        .containsPattern(
            "Ben +2 +1-1-0 +1 +4.00 +2.00 +2.00 +0% +1 +0 .*\nAda +2 +0-1-1 +1 +14.00");
  }

  @Test
  void jsonOfAWholeFileIsInOrderOnAnyNumberOfThreads() throws IOException {
    CommandRun run = CommandRun.of("review", club(), "--games", "all", "--json", "--jobs", 3);

    List<JsonNode> lines = run.json();
    assertThat(lines)
        .map(line -> line.path("game").asInt())
        .containsExactly(1, 1, 2, 2, 3, 3, 0, 0);
    assertThat(lines.get(7))
        .hasToString(
            "{'player':'Ada','games':3,'wins':1,'draws':1,'losses':1,'moves':2,'bestMoves':1,"
                    .replace('\'', '"')
                + "'totalLoss':14.0,'exactLoss':14.0,'mistakes':1,'blunders':1,'rating':null,'meanLoss':7.0}"
                    .replace('\'', '"'));
    assertThat(CommandRun.of("review", club(), "--games", "all", "--json", "--jobs", 1).out())
        .isEqualTo(run.out());
  }

  @Test
  void aDamagedGameEndsARangeUnlessSkippedAndKeepsItsNumber() throws IOException {
    Path file = Files.writeString(folder.resolve("three.txt"), "f5d6\nf5d6d6\nf5f6\n");
    CommandRun stopped = CommandRun.of("review", file, "--games", "all", "--depth", 1);
    CommandRun skipped =
        CommandRun.of("review", file, "--games", "1-3", "--depth", 1, "--skip-bad");

    assertFails(stopped, "--skip-bad");
    assertThat(stopped.out()).containsPattern("\\(Black\\) +1 ");
    assertThat(skipped.err()).contains("skipped", "occupied");
    assertThat(skipped.out()).containsPattern("\n +1 .*\n +3 ").containsPattern("\\(Black\\) +2 ");
  }

  @Test
  void aGameThatCannotBeReviewedIsNamedByItsNumber() throws IOException {
    Game small = Game.from(Position.initial(BoardShape.of(6, 5))).play(Move.parse("c1"));
    Path file = Files.writeString(folder.resolve("mixed.txt"), "f5d6\n" + small + "\n");

    assertFails(
        CommandRun.of("review", file, "--games", "all", "--depth", 1, "--evaluator", "neural"),
        "game 2: ");
  }

  /** Three games of one move, which lose 0, 14 and 4. */
  private Path club() throws IOException {
    Path file = folder.resolve("club.ggf");
    GameWriter.write(
        file,
        GameFormat.GGF,
        List.of(
            oneMove("e1", 2).withPlayers("Ada", "Ben"),
            oneMove("c2", -12).withPlayers("Ada", "Ben"),
            oneMove("d2", 0).withPlayers("Ben", "Ada")));
    return file;
  }

  private static GameRecord oneMove(String move, int margin) {
    return GameRecord.of(Game.parse(BLUNDER.replace("c2", move))).withMargin(Side.BLACK, margin);
  }

  @Test
  void badInputIsNamed() throws IOException {
    assertFails(CommandRun.of("review", club(), "--games", "2-4"), "has no record 4: it holds 3");
    assertFails(CommandRun.of("review", club(), "--games", "3-2"), "not a range");
    assertFails(CommandRun.of("review", club(), "--games", "all", "--game", 1), "combined");
    assertFails(CommandRun.of("review", "f5", "--games", "all"), "needs a file");
    assertFails(CommandRun.of("review", "f5", "--jobs", 0), "1 to 256");
    assertFails(CommandRun.of("review", "f5f5"), "occupied");
    assertFails(CommandRun.of("review", "missing.pgn"), "missing.pgn: no such file");
    assertFails(CommandRun.of("review", ""), "no moves");
    assertFails(CommandRun.of("review", "f5", "--game", 0), "counts from 1");
  }
}
