package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoardShapeTest {
  @Test
  void masksFollowFromTheCoordinatesOnEveryBoard() {
    for (BoardShape shape : RandomGames.allShapes()) {
      for (Square square : Square.values()) {
        boolean inside = square.column() < shape.columns() && square.row() < shape.rows();
        boolean side = square.column() == 0 || square.column() == shape.columns() - 1;
        boolean end = square.row() == 0 || square.row() == shape.rows() - 1;
        assertThat(
                List.of(
                    has(shape.squares(), square),
                    has(shape.edges(), square),
                    has(shape.corners(), square)))
            .as("%s on %s", square, shape)
            .containsExactly(inside, inside && (side || end), side && end);
      }
    }
  }

  @Test
  void neighboursDoNotWrapRoundTheBoard() {
    for (Square centre : Square.values()) {
      long around = 0;
      for (Square other : Square.values()) {
        int distance =
            Math.max(
                Math.abs(other.row() - centre.row()), Math.abs(other.column() - centre.column()));
        around |= distance == 1 ? other.bit() : 0;
      }
      assertThat(Bitboards.adjacent(centre.bit())).as("%s", centre).isEqualTo(around);
    }
  }

  @Test
  void squaresAreNumberedFromA1() {
    assertThat(Stream.of(Square.A1, Square.H1, Square.H8).map(Square::index))
        .containsExactly(0, 7, 63);
    for (Square square : Square.values()) {
      assertThat(square).hasToString((char) ('a' + square.column()) + "" + (square.row() + 1));
    }
  }

  @Test
  void sizesAndSquaresOutOfRangeAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BoardShape.of(10, 10))
        .withMessageContaining("10x10");
    assertThatIllegalArgumentException().isThrownBy(() -> BoardShape.of(8, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Square.ofIndex(64));
    assertThatIllegalArgumentException().isThrownBy(() -> Square.of(-1, 0));
  }

  private static boolean has(long squares, Square square) {
    return (squares & square.bit()) != 0;
  }
}
