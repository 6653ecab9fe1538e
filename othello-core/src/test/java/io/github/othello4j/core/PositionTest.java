package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
  private static final String MUST_PASS =
      "OOO-----OOX-XXXOOOXXXXXOOOXOXXXOOXXOXXXOXXXOOOXOOXXXOOOOOOOOOOOO X";
  private static final String START = "-".repeat(27) + "OX------XO" + "-".repeat(27);

  @Provide
  Arbitrary<Position> positions() {
    return RandomGames.positions();
  }

  @Test
  void blackStartsOnD5AndE4() {
    Position start = Position.initial();
    assertThat(start).hasToString(START + " X");
    assertThat(start.discAt(Square.D5)).contains(Side.BLACK);
    assertThat(start.discAt(Square.D4)).contains(Side.WHITE);
    assertThat(start.discAt(Square.A1)).isEmpty();
    assertThat(start.legalMoves()).hasToString("[d3, c4, f5, e6]");
  }

  @Property(tries = 300, seed = "1")
  void textRestoresThePositionAndItsBoard(@ForAll("positions") Position position) {
    assertThat(Position.parse(position.toString())).isEqualTo(position).hasSameHashCodeAs(position);
    assertThat(position.count(Side.BLACK) + position.count(Side.WHITE) + position.emptyCount())
        .isEqualTo(position.shape().columns() * position.shape().rows());
  }

  @Test
  void otherSpellingsReadTheSame() {
    for (String text :
        List.of(
            START.replace('X', '*').replace('-', '.') + "*",
            START.replace('X', 'b').replace('O', 'w') + "\tB\r\n",
            "\uFEFF" + START.toLowerCase(Locale.ROOT).replaceAll(".{8}", "$0\n") + "\u00a0x")) {
      assertThat(Position.parse(text)).isEqualTo(Position.initial());
    }
  }

  @Test
  void theSideToMoveIsPartOfThePositionAndNeverGuessed() {
    assertThat(Position.parse(START + " O")).isNotEqualTo(Position.initial());
    assertThatThrownBy(() -> Position.parse(START))
        .isInstanceOf(NotationException.class)
        .hasMessageContaining("no side to move");
  }

  @Test
  void parsingAStuckPositionPassesNothing() {
    Position stuck = Position.parse(MUST_PASS);
    assertThat(stuck).hasToString(MUST_PASS);
    assertThat(stuck.legalMoves()).containsExactly(Move.PASS);
    assertThat(stuck.play(Move.PASS)).hasToString(MUST_PASS.replace(" X", " O"));
  }

  @Test
  void badBoardsSayWhatIsWrong() {
    Map<String, String> faults =
        Map.of(
            "",
            "has 0 characters",
            START + " X X",
            "has 66 characters",
            "-Z" + START.substring(2) + " X",
            "'Z' on b1",
            START + " -",
            "not a side to move",
            "#".repeat(64) + " X",
            "no square");
    faults.forEach(
        (text, fault) ->
            assertThatThrownBy(() -> Position.parse(text))
                .isInstanceOf(NotationException.class)
                .hasMessageContaining(fault));
  }

  @Test
  void impossibleDiscsAreRefused() {
    BoardShape small = BoardShape.of(4, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(3, 2, Side.BLACK, small))
        .withMessageContaining("both sides have a disc on b1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.of(16, 0, Side.BLACK, small))
        .withMessageContaining("e1 is off the 4x4 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.initial(small, Square.D1))
        .withMessageContaining("does not fit");
  }

  @ParameterizedTest
  @CsvSource({
    "b2,the square is occupied",
    "a1,it flips no disc",
    "h8,off the 4x4 board",
    "pass,only when stuck"
  })
  void anIllegalMoveCarriesItsMovePositionAndReason(String name, String reason) {
    Position position = Position.initial(BoardShape.of(4, 4));
    Move move = Move.parse(name);
    IllegalMoveException error =
        catchThrowableOfType(IllegalMoveException.class, () -> position.play(move));
    assertThat(position.isLegal(move)).isFalse();
    assertThat(error.move()).isEqualTo(move);
    assertThat(error.position()).isEqualTo(position);
    assertThat(error.reason()).contains(reason);
  }

  @Test
  void aDiagramShowsOnlyTheBoard() {
    assertThat(Position.initial(BoardShape.of(4, 3)).diagram())
        .isEqualTo("  a b c d\n1 - O X -\n2 - X O -\n3 - - - -\n");
  }

  @Test
  void cornersAndParityAreCounted() {
    Position stuck = Position.parse(MUST_PASS);
    assertThat(Features.cornerCount(stuck.opponent(), stuck.shape())).isEqualTo(3);
    assertThat(Features.cornerCount(stuck.mover(), stuck.shape())).isZero();
    assertThat(Features.parity(stuck.mover(), stuck.opponent(), stuck.shape())).isEqualTo(-1);
    assertThat(Features.parity(1, 2, BoardShape.of(3, 3))).isEqualTo(1);
  }
}
