package io.github.othello4j.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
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
  void badInputIsNamed() {
    assertFails(CommandRun.of("review", "f5f5"), "occupied");
    assertFails(CommandRun.of("review", "missing.pgn"), "missing.pgn: no such file");
    assertFails(CommandRun.of("review", ""), "no moves");
    assertFails(CommandRun.of("review", "f5", "--game", 0), "counts from 1");
  }
}
