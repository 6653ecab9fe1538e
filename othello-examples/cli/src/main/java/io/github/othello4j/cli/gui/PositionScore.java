package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.SearchResult;
import java.util.Locale;

/** What a position is worth to Black in discs, and how deep the search behind that went. */
record PositionScore(double forBlack, boolean exact, int depth) {
  static PositionScore of(SearchResult result) {
    double discs = result.score().discs();
    boolean black = result.position().sideToMove() == Side.BLACK;
    return new PositionScore(black ? discs : -discs, result.score().isExact(), result.depth());
  }

  static PositionScore ofFinished(Position position) {
    return new PositionScore(position.margin(Side.BLACK), true, 0);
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
