package io.github.othello4j.cli.gui;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import org.jspecify.annotations.Nullable;

/** A position that is being set up, which need not be playable yet. */
record BoardDraft(Position position) {
  static BoardDraft empty(BoardShape shape) {
    return new BoardDraft(Position.of(0, 0, Side.BLACK, shape));
  }

  /** {@return this draft with a disc on a square, or with none there if the colour is null} */
  BoardDraft with(Square square, @Nullable Side colour) {
    if ((position.shape().squares() & square.bit()) == 0) {
      return this;
    }
    Side mover = position.sideToMove();
    long own = (position.mover() & ~square.bit()) | (colour == mover ? square.bit() : 0);
    long other =
        (position.opponent() & ~square.bit()) | (colour == mover.opponent() ? square.bit() : 0);
    return new BoardDraft(Position.of(own, other, mover, position.shape()));
  }

  /** {@return what a stroke that begins on a square paints: nothing where its colour already is} */
  @Nullable Side stroke(Square square, @Nullable Side brush) {
    return position.discAt(square).orElse(null) == brush ? null : brush;
  }

  boolean isPlayable() {
    return !position.isOver();
  }

  String describe() {
    String discs = position.count(Side.BLACK) + " black, " + position.count(Side.WHITE) + " white";
    if (!isPlayable()) {
      return discs + "; neither side can move";
    }
    return discs + (position.mustPass() ? "; " + position.sideToMove() + " must pass" : "");
  }
}
