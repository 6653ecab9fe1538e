package io.github.othello4j.core;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The rules in the plainest way, on an array and with no bit tricks: the oracle for bitboards. */
final class Grid {
  private static final int MOVER = 1;
  private static final int OPPONENT = -1;

  private final int[][] cells;

  Grid(Position position) {
    this(position.mover(), position.opponent(), position.shape());
  }

  Grid(long mover, long opponent, BoardShape shape) {
    cells = new int[shape.columns()][shape.rows()];
    for (Square square : squares()) {
      boolean movers = (mover & square.bit()) != 0;
      cells[square.column()][square.row()] =
          movers ? MOVER : (opponent & square.bit()) != 0 ? OPPONENT : 0;
    }
  }

  List<Square> squares() {
    return Arrays.stream(Square.values()).filter(s -> isOnBoard(s.column(), s.row())).toList();
  }

  long flips(Square square) {
    if (!holds(square.column(), square.row(), 0)) {
      return 0;
    }
    long flipped = 0;
    for (int right = -1; right <= 1; right++) {
      for (int down = -1; down <= 1; down++) {
        long run = 0;
        int column = square.column() + right;
        int row = square.row() + down;
        for (; holds(column, row, OPPONENT); column += right, row += down) {
          run |= Square.of(column, row).bit();
        }
        flipped |= holds(column, row, MOVER) ? run : 0;
      }
    }
    return flipped;
  }

  List<Move> placements() {
    return squares().stream().filter(square -> flips(square) != 0).map(Move::of).toList();
  }

  long frontier() {
    return squares().stream()
        .filter(s -> holds(s.column(), s.row(), MOVER) && touchesEmpty(s))
        .count();
  }

  private boolean touchesEmpty(Square square) {
    return IntStream.range(0, 9)
        .anyMatch(i -> holds(square.column() + i % 3 - 1, square.row() + i / 3 - 1, 0));
  }

  private boolean holds(int column, int row, int content) {
    return isOnBoard(column, row) && cells[column][row] == content;
  }

  private boolean isOnBoard(int column, int row) {
    return column >= 0 && column < cells.length && row >= 0 && row < cells[0].length;
  }
}
