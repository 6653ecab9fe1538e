package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.List;

/** Negamax alpha-beta: the value of minimax, without the branches that cannot change it. */
public class AlphaBeta extends FixedDepthSearch {
  AlphaBeta(SearchRequest request) {
    super(request);
  }

  /** A {@link Searcher} that needs no table and no other thread. */
  public static SearchOutcome search(SearchRequest request, Workspace workspace) {
    return new AlphaBeta(request).run();
  }

  @Override
  PvLine search(Position position, int depth, int ceiling) {
    return negamax(position, depth, -ValueScale.INFINITY, ceiling);
  }

  /**
   * The best line for the side to move, who is sure of {@code alpha} elsewhere, while the opponent
   * can hold it to {@code beta}. A value outside those two is only a bound.
   */
  PvLine negamax(Position position, int depth, int alpha, int beta) {
    if (visitIsLeaf(position, depth)) {
      return new PvLine(List.of(), leafValue(position), false);
    }
    PvLine best = new PvLine(List.of(), -ValueScale.INFINITY, false);
    for (Move move : position.legalMoves()) {
      int floor = Math.max(alpha, best.value());
      PvLine reply = negamax(position.play(move), depthAfter(move, depth), -beta, -floor);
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
