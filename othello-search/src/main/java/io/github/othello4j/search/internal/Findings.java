package io.github.othello4j.search.internal;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.List;

/**
 * What a search knows so far.
 *
 * @param lines best first and never empty: one for each legal move if all were asked for
 * @param depth in discs placed
 * @param solved whether what was asked for is proven
 */
public record Findings(List<Line> lines, int depth, boolean solved) {
  /** The answer of a search that was stopped before it learned anything. */
  public static Findings blind(Position position) {
    List<Move> moves = position.legalMoves();
    return new Findings(
        moves.stream().map(move -> new Line(List.of(move), 0, false)).toList(), 0, false);
  }
}
