package io.github.othello4j.cli.gui;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import org.junit.jupiter.api.Test;

class VariantBoardTest {
  private static final BoardShape HOLED =
      BoardShape.of(BoardShape.of(6, 4).squares() & ~Square.B2.bit());

  @Test
  void aSmallBoardFillsItsAreaAndAHoleCannotBeClicked() {
    BoardGeometry board = BoardGeometry.fitting(691, 691, HOLED);

    assertThat(board.cell()).isEqualTo(100);
    assertThat(board.squareAt(board.left() + 599, board.top() + 399)).hasValue(Square.F4);
    assertThat(board.squareAt(board.left() + 150, board.top() + 150)).isEmpty();
    assertThat(board.squareAt(board.left() + 150, board.top() + 401)).isEmpty();
  }

  @Test
  void theNameOfASquareBeyondTheBoardChoosesNoOther() {
    KeyboardCursor keyboard = new KeyboardCursor();
    keyboard.keepWithin(HOLED);

    assertThat("h2b7f4".chars().mapToObj(key -> keyboard.type((char) key)))
        .filteredOn(chosen -> chosen.isPresent())
        .singleElement()
        .satisfies(chosen -> assertThat(chosen).hasValue(Square.F4));
  }

  @Test
  void theEditorPaintsNoDiscOnAHole() {
    BoardDraft empty = BoardDraft.empty(HOLED);

    assertThat(empty.with(Square.B2, Side.BLACK)).isEqualTo(empty);
  }
}
