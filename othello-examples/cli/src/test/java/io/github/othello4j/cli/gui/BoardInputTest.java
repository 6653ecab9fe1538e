package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import org.junit.jupiter.api.Test;

/** The board's arithmetic: pixels, keys and the animation. */
class BoardInputTest {
  private final BoardKeys keys = new BoardKeys();

  @Test
  void clickFindsTheSquareDrawnThereAndNoneOnTheFrame() {
    BoardGeometry board = BoardGeometry.fitting(701, 533);
    for (Square square : Square.values()) {
      assertThat(board.squareAt((int) board.centreX(square), (int) board.centreY(square)))
          .contains(square);
    }
    assertThat(board.squareAt(board.left() - 1, board.top())).isEmpty();
    assertThat(board.squareAt(board.left(), board.top() + 8 * board.cell())).isEmpty();
  }

  @Test
  void typingANameChoosesItAndALoneDigitDoesNot() {
    assertThat(keys.type('F')).isEmpty();
    assertThat(keys.type('5')).contains(Square.F5);
    assertThat(keys.type('6')).isEmpty();
  }

  @Test
  void enterChoosesOnlyAVisibleCursorWhichStopsAtTheEdge() {
    assertThat(keys.type('\n')).isEmpty();
    for (int i = 0; i < 9; i++) {
      keys.step(1, -1);
    }
    assertThat(keys.type('\n')).contains(Square.H1);
  }

  @Test
  void flippedDiscTurnsOverAndComesToRestWhileOthersLieStill() {
    Flips flips = new Flips(Position.initial(), Game.parse("f5").position());

    assertThat(flips.look(Square.E5, 0)).contains(new Flips.Look(Side.WHITE, 1, 1));
    assertThat(flips.look(Square.E5, 180).orElseThrow().width()).isLessThan(0.2);
    assertThat(flips.look(Square.D4, 180)).contains(new Flips.Look(Side.WHITE, 1, 1));
    assertThat(flips.look(Square.E5, Flips.MILLIS)).contains(new Flips.Look(Side.BLACK, 1, 1));
  }
}
