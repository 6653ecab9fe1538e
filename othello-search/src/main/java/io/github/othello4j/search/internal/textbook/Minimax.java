package io.github.othello4j.search.internal.textbook;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.List;

/** Plain minimax: one side takes the highest value, the other the lowest, over the whole tree. */
public final class Minimax extends FixedDepthSearch {
  private Minimax(SearchRequest request) {
    super(request);
  }

  /** A {@link Searcher} that needs no table and no other thread. */
  public static SearchOutcome search(SearchRequest request, Workspace workspace) {
    return new Minimax(request).run();
  }

  @Override
  PvLine search(Position position, int depth, int ceiling) {
    return minimax(position, depth, position.sideToMove());
  }

  /** The best line for the side to move, valued from the maximiser's point of view. */
  private PvLine minimax(Position position, int depth, Side maximiser) {
    boolean maximising = position.sideToMove() == maximiser;
    if (visitIsLeaf(position, depth)) {
      int value = leafValue(position);
      return new PvLine(List.of(), maximising ? value : -value, false);
    }
    PvLine best =
        new PvLine(List.of(), maximising ? -ValueScale.INFINITY : ValueScale.INFINITY, false);
    for (Move move : position.legalMoves()) {
      PvLine reply = minimax(position.play(move), depthAfter(move, depth), maximiser);
      if (maximising ? reply.value() > best.value() : reply.value() < best.value()) {
        best = new PvLine(reply.after(move).moves(), reply.value(), false);
      }
    }
    return best;
  }
}
