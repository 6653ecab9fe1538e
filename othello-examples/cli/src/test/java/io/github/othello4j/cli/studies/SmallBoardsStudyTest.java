package io.github.othello4j.cli.studies;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.othello4j.cli.CommandRun;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallBoardsStudyTest {
  private static final List<JsonNode> RESULTS =
      CommandRun.of("study", "small-boards", "--json").json();

  @ParameterizedTest
  @CsvSource({
    "3x3, top right, 9, 0, 8",
    "3x3, bottom left, 9, 0, 8",
    "3x3, top left, 0, 9, 16",
    "3x3, bottom right, 0, 9, 16",
    "4x4, top right, 16, 0, 2120",
    "4x4, bottom left, 16, 0, 2120",
    "4x4, top left, 0, 16, 8258",
    "4x4, bottom right, 0, 16, 8258",
    "4x4, centre, 3, 11, 60060"
  })
  void resultsAndGameCountsAreThoseOfBruteForce(
      String board, String place, int black, int white, int games) {
    JsonNode result = result(board, place);
    assertThat(result.get("black").asInt()).isEqualTo(black);
    assertThat(result.get("white").asInt()).isEqualTo(white);
    assertThat(result.get("games").asInt()).isEqualTo(games);
  }

  @Test
  void emptySquaresWidenTheCentreStartsMargin() {
    assertThat(result("4x4", "centre").get("blackMarginWithEmpties").asInt()).isEqualTo(-10);
  }

  @Test
  void everyMoveOfEveryIdealGameKeepsTheValueOfBackwardInduction() {
    assertThat(RESULTS).hasSize(4 + 9);
    for (JsonNode result : RESULTS) {
      int side = result.get("board").asText().charAt(0) - '0';
      Square block = Move.parse(result.get("start").asText()).square();
      GameTree tree = GameTree.of(Position.initial(BoardShape.of(side, side), block));
      for (JsonNode move : result.get("moves")) {
        assertThat(tree.value()).isEqualTo(result.get("blackMargin").asInt());
        tree = tree.branches().get(Move.parse(move.asText()));
      }
      assertThat(tree.position().isOver()).isTrue();
      assertThat(tree.position().count(Side.BLACK)).isEqualTo(result.get("black").asInt());
    }
  }

  @Test
  void bothFormsOfTheTreeEndInEveryGame(@TempDir Path folder) throws IOException {
    Path dot = folder.resolve("tree.dot");
    CommandRun run =
        CommandRun.of("study", "small-boards", "--size", "3x3", "--start", "a1", "--dot", dot);
    assertThat(run.out()).contains("O X .", "Every game on 3x3, block at a1 (top left)");
    assertThat(run.out().lines().filter(line -> line.matches(" +(Black|White) .*]"))).hasSize(16);
    assertThat(Files.readAllLines(dot)).filteredOn(line -> line.endsWith("]\"];")).hasSize(16);
  }

  @ParameterizedTest
  @CsvSource({"9x9, a1, --size", "4, a1, --size", "4x6, d1, a1 to c5"})
  void anImpossibleBoardOrStartIsAUsageError(String size, String start, String message) {
    CommandRun run = CommandRun.of("study", "small-boards", "--size", size, "--start", start);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  private static JsonNode result(String board, String place) {
    return RESULTS.stream()
        .filter(result -> result.get("board").asText().equals(board))
        .filter(result -> result.get("place").asText().equals(place))
        .findFirst()
        .orElseThrow();
  }
}
