package io.github.othello4j.search.internal.driver;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.SearchRequest.Goal;
import io.github.othello4j.search.internal.limits.SearchControl;

/** A move that needs no thought. */
public final class ForcedMove {
  private ForcedMove() {}

  /**
   * Whether a search would spend time on choosing the only legal move. Analysing, solving,
   * pondering and a search to a given depth have other ends.
   */
  public static boolean applies(Position position, Goal goal, SearchControl control) {
    return goal == Goal.BEST_MOVE
        && Long.bitCount(position.legalSquares()) <= 1
        && control.isTimed()
        && !control.mayPause()
        && position.emptyCount() <= control.limits().depth
        && position.emptyCount() > control.limits().solveFrom;
  }
}
