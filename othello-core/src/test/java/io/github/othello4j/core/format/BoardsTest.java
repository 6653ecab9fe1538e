package io.github.othello4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards as programs print them. */
class BoardsTest {
  private static final Position BOARD = Game.parse("f5d6c3d3c4").position();
  private static final String CELLS = BOARD.toString().substring(0, 64);
  private static final String ROWS = rows((number, row) -> row);
  private static final String RULE = "  +---+---+---+---+---+---+---+---+\n";

  private static String rows(BiFunction<Integer, String, String> style) {
    return IntStream.range(0, 8)
        .mapToObj(row -> style.apply(row + 1, CELLS.substring(8 * row, 8 * row + 8)) + "\n")
        .collect(Collectors.joining());
  }

  private static String spaced(String row, String gap) {
    return String.join(gap, row.split(""));
  }

  static Stream<String> drawings() {
    List<String> upsideDown = new ArrayList<>(BOARD.diagram().lines().skip(1).toList());
    Collections.reverse(upsideDown);
    return Stream.of(
        BOARD.diagram() + "White to move. Black (X) 6, White (O) 3.",
        BOARD.diagram() + "White to move.\n\nmove score win line\nf4   -0.52   48%  f4 f6 f3 e6",
        "White's turn\n\n" + BOARD.diagram(),
        String.join("\n", upsideDown) + "\n  a b c d e f g h\nTo move: O",
        ROWS + "O",
        ROWS + "White to move\nf4 is best",
        ROWS.replace("X", "\033[1;38;5;16mX\033[0m") + "O",
        ROWS.strip() + " O",
        "--------\n\n" + ROWS + "\nwhite",
        ROWS.replace('X', '●').replace('O', '○').replace('-', '・') + "白番",
        rows(
            (n, row) ->
                n
                    + " "
                    + spaced(row.replace('X', '*'), " ")
                    + " "
                    + n
                    + (n == 2 ? " O to move" : "")),
        rows(
                (n, row) ->
                    n
                        + "  "
                        + spaced(row, "  ").replace("-", n == 2 ? "*" : ".").replace(" O ", "[O]"))
            + "White to play",
        RULE
            + rows(
                (n, row) ->
                    n
                        + " | "
                        + spaced(row.replace('-', ' '), " | ")
                        + " |\n"
                        + RULE.stripTrailing())
            + "Current player: White",
        CELLS + "\nWhite to move\nSaved by a program",
        CELLS + " White to move",
        CELLS.substring(0, 40) + "\n" + CELLS.substring(40) + " O",
        "Board: - " + BOARD + " (problem 3)",
        BOARD + " -14",
        "BO[8 " + ROWS.replace('\n', ' ').replace('X', '*') + "O]");
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void aBoardIsReadHoweverItIsDrawn(String text) {
    assertThat(GameRecord.parse(text).game()).isEqualTo(Game.from(BOARD));
    assertThat(Texts.read(text + "\n\n" + text).records())
        .containsExactly(GameRecord.of(Game.from(BOARD)), GameRecord.of(Game.from(BOARD)));
  }

  static Stream<String> withMoves() {
    return Stream.of(
        BOARD + " F4F6F3",
        BOARD + " moves: f4 f6\nf3",
        BOARD + " then f4f6f3",
        ROWS + "White to move: f4 f6 f3",
        BOARD + ";f4\nf6 f3",
        BOARD + "\nf4f6f3",
        ROWS + "O;f4f6f3",
        ROWS + "O\nf4 f6 f3");
  }

  @ParameterizedTest
  @MethodSource("withMoves")
  void movesMayFollow(String text) {
    assertThat(GameRecord.parse(text).game()).hasToString(BOARD + ";f4f6f3");
  }

  static Stream<String> damaged() {
    return Stream.of(
        ROWS.substring(9) + "O",
        "--------\n" + ROWS + "O",
        ROWS.replaceFirst("X", "") + "O",
        ROWS.replaceFirst("X", "XX") + "O",
        BOARD.diagram().replace("3 ", "5 ") + "O",
        CELLS.substring(1) + " O",
        CELLS.substring(1) + " -14",
        CELLS + "X O",
        CELLS + "X" + CELLS + CELLS + " O",
        BOARD + ", " + BOARD,
        BOARD + " f9f6",
        BOARD + "\ni4",
        CELLS.substring(20, 40));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aDamagedBoardIsAnErrorEvenWhenTheSideIsAssumed(String text) {
    Texts.Reading reading = Texts.read(text);
    assertThat(reading.records()).isEmpty();
    assertThat(reading.faults()).isNotEmpty();
  }

  @Test
  void movesThatAreNotPlayedAreReported() {
    assertThat(Texts.warnings(BOARD + " best: f4")).singleElement().asString().contains("\"f4\"");
    assertThat(
            Texts.warnings(
                rows((n, row) -> spaced(row, " ") + (n == 3 ? "   f4 f6 f3" : "")) + "O"))
        .singleElement()
        .asString()
        .contains("f4 f6 f3");
  }

  @Test
  void theLevelMoveAndScoreThatEdaxExportsFromABookAreNotPlayed() {
    String first = "-------------X----XO-X-----OOX-----OXO---OOO--O----------------- X";
    String second = "---X-------XOX-----XO------XO-----XOO----X--O--------O---------- X";
    String text = first + ",21,E3,-2\n" + second + ",21,F1,0\n";
    assertThat(Texts.read(text).transcripts()).containsExactly(first + ";", second + ";");
    assertThat(Texts.warnings(text)).singleElement().asString().contains("not read");
  }

  @Test
  void theSideToMoveMayBeAFieldOfItsOwn() {
    String line = "p-1;..w.bww..w.bbbbbb.w.bbbbbbwwwwbbbbbbwbbbbbwwbww.bbbbwww.w.bbw.w.;w;";
    assertThat(GameRecord.parse(line).game())
        .hasToString("--O-XOO--O-XXXXXX-O-XXXXXXOOOOXXXXXXOXXXXXOOXOO-XXXXOOO-O-XXO-O- O;");
  }

  @Test
  void theSideToMoveIsNeverGuessed() {
    assertThatThrownBy(() -> GameRecord.parse(BOARD.diagram()))
        .hasMessageContaining("no side to move");
    assertThat(Texts.read(BOARD.diagram()).records().get(0).game().start().sideToMove())
        .isEqualTo(Side.BLACK);
  }

  @Test
  void aSmallBoardsDiagramIsRead() {
    Position small = Position.initial(BoardShape.of(4, 6));
    assertThat(GameRecord.parse(small.diagram() + "Black to move").game().start()).isEqualTo(small);
  }
}
