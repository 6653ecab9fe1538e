package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.List;
import java.util.Locale;

/** What a position is worth to Black in discs, how deep the search went, and its best line. */
record PositionScore(double forBlack, boolean exact, int depth, List<Move> line) {

  static PositionScore of(SearchResult result) {
    return of(result.position(), result.moves().get(0), result.depth());
  }

  static PositionScore of(ReviewedMove move) {
    return of(move.position(), move.best(), move.depth());
  }

  static PositionScore ofFinished(Position position) {
    return new PositionScore(position.margin(Side.BLACK), true, 0, List.of());
  }

  private static PositionScore of(Position position, ScoredMove best, int depth) {
    double discs = best.score().discs();
    boolean black = position.sideToMove() == Side.BLACK;
    return new PositionScore(black ? discs : -discs, best.score().isExact(), depth, best.line());
  }

  /** {@return what the score rests on, such as {@code depth 12}} */
  String basis() {
    return exact ? "with perfect play" : "at depth " + depth;
  }

  /** {@return the deeper or exact one of this and a newer score for the same position} */
  PositionScore moreReliable(PositionScore newer) {
    return newer.exact || (!exact && newer.depth >= depth) ? newer : this;
  }

  /** {@return such as {@code Black +2.4}, or when proven {@code White wins by 6}} */
  String describe() {
    Side leader = forBlack > 0 ? Side.BLACK : Side.WHITE;
    double lead = Math.abs(forBlack);
    if (lead < 0.05) {
      return exact ? "Draw" : "Even";
    }
    return exact
        ? leader + " wins by " + Math.round(lead)
        : String.format(Locale.ROOT, "%s +%.1f", leader, lead);
  }
}
