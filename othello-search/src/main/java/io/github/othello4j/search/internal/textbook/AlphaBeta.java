package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.Line;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Values;
import java.util.List;

/** Negamax alpha-beta: the value of minimax, without the branches that cannot change it. */
public final class AlphaBeta extends FixedDepthSearch {
  public AlphaBeta(Request request) {
    super(request);
  }

  @Override
  Line search(Position position, int depth, int ceiling) {
    return negamax(position, depth, -Values.INFINITY, ceiling);
  }

  /**
   * The best line for the side to move, who is sure of {@code alpha} elsewhere, while the opponent
   * can hold it to {@code beta}. A value outside those two is only a bound.
   */
  private Line negamax(Position position, int depth, int alpha, int beta) {
    if (visitIsLeaf(position, depth)) {
      return new Line(List.of(), leafValue(position), false);
    }
    Line best = new Line(List.of(), -Values.INFINITY, false);
    for (Move move : position.legalMoves()) {
      int floor = Math.max(alpha, best.value());
      Line reply = negamax(position.play(move), depthAfter(move, depth), -beta, -floor);
      if (-reply.value() > best.value()) {
        best = reply.after(move);
      }
      if (best.value() >= beta) {
        break; // The opponent will not come here, so the other moves do not matter.
      }
    }
    return best;
  }
}
