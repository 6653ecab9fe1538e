package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.game.GameMessages;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** What a position is worth to Black in discs, how deep the search went, and its best line. */
record PositionScore(
    double forBlack, boolean exact, int depth, OptionalInt confidence, List<Move> line) {

  private static final Comparator<PositionScore> RELIABILITY =
      Comparator.comparing(PositionScore::exact)
          .thenComparingInt(score -> score.confidence.orElse(0))
          .thenComparingInt(PositionScore::depth);

  static PositionScore of(SearchResult result) {
    return new PositionScore(
        forBlack(result.position(), result.score()),
        result.score().isExact(),
        result.depth(),
        result.confidence(),
        result.line());
  }

  static PositionScore of(ReviewedMove move) {
    return new PositionScore(
        forBlack(move.position(), move.best().score()),
        move.isExact(),
        move.depth(),
        move.confidence(),
        move.best().line());
  }

  static PositionScore ofFinished(Position position) {
    return new PositionScore(position.margin(Side.BLACK), true, 0, OptionalInt.empty(), List.of());
  }

  private static double forBlack(Position position, Score score) {
    return position.sideToMove() == Side.BLACK ? score.discs() : -score.discs();
  }

  /** {@return what the score rests on, such as {@code depth 12}} */
  String basis() {
    return GameMessages.basis(exact, confidence, depth);
  }

  /** {@return the deeper or surer one of this and a newer score for the same position} */
  PositionScore moreReliable(PositionScore newer) {
    return RELIABILITY.compare(newer, this) >= 0 ? newer : this;
  }

  /**
   * {@return such as {@code Black +2.4}, {@code Black +4 at 95%}, or when proven {@code White wins
   * by 6}}
   */
  String describe() {
    Side leader = forBlack > 0 ? Side.BLACK : Side.WHITE;
    double lead = Math.abs(forBlack);
    if (!exact && confidence.isPresent()) {
      return (lead == 0 ? "Draw" : leader + " +" + Math.round(lead))
          + " at "
          + confidence.getAsInt()
          + "%";
    }
    if (lead < 0.05) {
      return exact ? "Draw" : "Even";
    }
    return exact
        ? leader + " wins by " + Math.round(lead)
        : String.format(Locale.ROOT, "%s +%.1f", leader, lead);
  }
}
