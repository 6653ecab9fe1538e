package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Line;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Values;
import java.util.List;

/** Plain minimax: one side takes the highest value, the other the lowest, over the whole tree. */
public final class Minimax extends FixedDepthSearch {
  public Minimax(Request request) {
    super(request);
  }

  @Override
  Line search(Position position, int depth, int ceiling) {
    return minimax(position, depth, position.sideToMove());
  }

  /** The best line for the side to move, valued from the maximiser's point of view. */
  private Line minimax(Position position, int depth, Side maximiser) {
    boolean maximising = position.sideToMove() == maximiser;
    if (visitIsLeaf(position, depth)) {
      int value = leafValue(position);
      return new Line(List.of(), maximising ? value : -value, false);
    }
    Line best = new Line(List.of(), maximising ? -Values.INFINITY : Values.INFINITY, false);
    for (Move move : position.legalMoves()) {
      Line reply = minimax(position.play(move), depthAfter(move, depth), maximiser);
      if (maximising ? reply.value() > best.value() : reply.value() < best.value()) {
        best = new Line(reply.after(move).moves(), reply.value(), false);
      }
    }
    return best;
  }
}
