package io.github.othello4j.search.internal.midgame;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import java.util.ArrayList;
import java.util.List;

/**
 * The triangular PV table: the best line at each remaining depth, as squares; passes are implied.
 */
final class PvTable {
  private final int stride;
  private final byte[] squares;
  private final int[] lengths;

  PvTable(int mostDepth) {
    this.stride = mostDepth + 1;
    this.squares = new byte[stride * stride];
    this.lengths = new int[stride];
  }

  void clear(int depth) {
    lengths[depth] = 0;
  }

  /** Makes a depth's line a square followed by the line one ply further on. */
  void extend(int depth, int square) {
    squares[depth * stride] = (byte) square;
    System.arraycopy(
        squares, (depth - 1) * stride, squares, depth * stride + 1, lengths[depth - 1]);
    lengths[depth] = lengths[depth - 1] + 1;
  }

  /** The line of a depth as moves from its position, forced passes included. */
  List<Move> line(Position start, int depth) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    int played = 0;
    while (played < lengths[depth] || position.mustPass()) {
      Move move =
          position.mustPass()
              ? Move.PASS
              : Move.of(Square.ofIndex(squares[depth * stride + played++]));
      moves.add(move);
      position = position.play(move);
    }
    return moves;
  }
}
