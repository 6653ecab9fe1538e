package io.github.othello4j.search.internal;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a search knows so far.
 *
 * @param lines best first and never empty: one for each legal move if all were asked for
 * @param depth in discs placed
 * @param solved whether what was asked for is proven
 * @param confidence in percent, if the lines come from a selective solve; else 0
 * @param visits the playouts through each legal move; empty unless the search made playouts
 */
public record SearchOutcome(
    List<PvLine> lines, int depth, boolean solved, int confidence, Map<Move, Long> visits) {
  public SearchOutcome(List<PvLine> lines, int depth, boolean solved) {
    this(lines, depth, solved, 0, Map.of());
  }

  /** Every legal move at depth 0 and value 0: the outcome before any search. */
  public static SearchOutcome unsearched(Position position) {
    List<PvLine> lines = new ArrayList<>();
    for (Move move : position.legalMoves()) {
      lines.add(new PvLine(List.of(move), 0, false));
    }
    return new SearchOutcome(lines, 0, false);
  }
}
