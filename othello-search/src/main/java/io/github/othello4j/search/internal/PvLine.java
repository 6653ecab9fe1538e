package io.github.othello4j.search.internal;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import java.util.ArrayList;
import java.util.List;

/**
 * A principal variation, and its value for the side that makes its first move.
 *
 * @param moves passes included
 * @param value on the scale of {@link ValueScale}; unless exact, a won value is a lower bound and a
 *     lost one an upper bound
 * @param exact whether the value is the result of perfect play
 */
public record PvLine(List<Move> moves, int value, boolean exact) {
  public Move first() {
    return moves.get(0);
  }

  /** This line as the other side sees it, one move earlier. */
  public PvLine after(Move move) {
    List<Move> longer = new ArrayList<>(moves.size() + 1);
    longer.add(move);
    longer.addAll(moves);
    return new PvLine(longer, -value, exact);
  }
}
