package io.github.othello4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class AnyBoardTest {
  private static final BoardShape ANTI = BoardShape.STANDARD.withAnti(true);

  private static BoardShape without(Square... holes) {
    long squares = -1;
    for (Square hole : holes) {
      squares &= ~hole.bit();
    }
    return BoardShape.of(squares);
  }

  @Test
  void theGoalIsPartOfTheShapeAndOfItsText() {
    Game game = Game.from(Position.initial(ANTI)).play(Move.parse("f5"));
    assertThat(ANTI).isNotEqualTo(BoardShape.STANDARD);
    assertThat(ANTI.withAnti(false)).isEqualTo(BoardShape.STANDARD);
    assertThat(game.start()).hasToString(Position.initial() + " anti");
    assertThat(Position.parse(Position.initial() + "  ANTI\n")).isEqualTo(game.start());
    assertThat(Game.parse(game.transcript())).isEqualTo(game);
    assertThat(without(Square.C3, Square.F6).withAnti(true)).hasToString("8x8 anti without c3 f6");
  }

  @Test
  void anAntiMarginIsTheOrdinaryOneNegated() {
    Position position = Position.initial(ANTI).play(Move.parse("f5"));
    assertThat(position.margin(Side.WHITE, Scoring.DISC_COUNT)).isEqualTo(3);
    assertThat(position.margin(Side.BLACK)).isEqualTo(-62);
  }

  @Test
  void holesMakeNewCornersAndEdges() {
    BoardShape shape = without(Square.A1, Square.D1);
    assertThat(Square.listOf(shape.corners()))
        .containsExactly(
            Square.B1, Square.C1, Square.E1, Square.H1, Square.A2, Square.A8, Square.H8);
    assertThat(shape.edges()).isEqualTo(BoardShape.STANDARD.edges() & shape.squares());
    assertThat(Square.listOf(without(Square.C2, Square.D2, Square.E2).edges())).contains(Square.D3);
  }

  @Test
  void theStartMovesAsideFromAHole() {
    Position start = Position.initial(without(Square.D4));
    assertThat(Square.listOf(start.mover() | start.opponent()))
        .containsExactly(Square.E4, Square.F4, Square.E5, Square.F5);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.initial(without(Square.D4), Square.C3));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.initial(BoardShape.of(0xff)))
        .withMessage("no starting block fits on the board 8x1");
  }

  @Test
  void aHandicapTakesTheNearestCorners() {
    Position start = Position.initial(without(Square.A1));
    assertThat(Square.listOf(start.withHandicap(Side.BLACK, 2).mover() ^ start.mover()))
        .containsExactly(Square.B1, Square.H8);
  }

  @Test
  void aPositionComesFromAFunctionOfColumnAndRow() {
    Side[][] grid = new Side[3][4];
    grid[0][3] = Side.BLACK;
    grid[2][1] = Side.WHITE;
    Position position =
        Position.of((column, row) -> grid[row][column], Side.WHITE, BoardShape.of(4, 3));
    assertThat(position)
        .isEqualTo(Position.of(Square.B3.bit(), Square.D1.bit(), Side.WHITE, BoardShape.of(4, 3)));
  }
}
