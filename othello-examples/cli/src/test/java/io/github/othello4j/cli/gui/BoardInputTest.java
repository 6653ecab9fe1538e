package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import org.junit.jupiter.api.Test;

/** The board's arithmetic: pixels, keys and the animation. */
class BoardInputTest {
  private final KeyboardCursor keyboard = new KeyboardCursor();

  @Test
  void clickFindsTheSquareDrawnThereAndNoneOnTheFrame() {
    BoardGeometry board = BoardGeometry.fitting(701, 533, BoardShape.STANDARD);
    for (Square square : Square.values()) {
      assertThat(board.squareAt((int) board.centreX(square), (int) board.centreY(square)))
          .contains(square);
    }
    assertThat(board.squareAt(board.left() - 1, board.top())).isEmpty();
    assertThat(board.squareAt(board.left(), board.top() + 8 * board.cell())).isEmpty();
  }

  @Test
  void typingANameChoosesItAndALoneDigitDoesNot() {
    assertThat(keyboard.type('F')).isEmpty();
    assertThat(keyboard.type('5')).contains(Square.F5);
    assertThat(keyboard.type('6')).isEmpty();
  }

  @Test
  void enterChoosesOnlyAVisibleCursorWhichStopsAtTheEdge() {
    assertThat(keyboard.type('\n')).isEmpty();
    for (int i = 0; i < 9; i++) {
      keyboard.step(1, -1);
    }
    assertThat(keyboard.type('\n')).contains(Square.H1);
  }

  @Test
  void flippedDiscTurnsOverAndComesToRestWhileOthersLieStill() {
    FlipAnimation animation = new FlipAnimation(Position.initial(), Game.parse("f5").position());

    assertThat(animation.discState(Square.E5, 0))
        .contains(new FlipAnimation.DiscState(Side.WHITE, 1, 1));
    assertThat(animation.discState(Square.E5, 180).orElseThrow().width()).isLessThan(0.2);
    assertThat(animation.discState(Square.D4, 180))
        .contains(new FlipAnimation.DiscState(Side.WHITE, 1, 1));
    assertThat(animation.discState(Square.E5, FlipAnimation.MILLIS))
        .contains(new FlipAnimation.DiscState(Side.BLACK, 1, 1));
  }
}
