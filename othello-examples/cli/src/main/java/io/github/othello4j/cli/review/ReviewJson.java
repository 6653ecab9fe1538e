package io.github.othello4j.cli.review;

import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lines that {@code --json} prints for one game, which has a number in its file. */
record ReviewJson(long number, GameRecord record, String credit) {
  private record MoveJson(
      long game,
      @Nullable Integer number,
      String side,
      Move move,
      double score,
      Move best,
      double bestScore,
      List<Move> line,
      double loss,
      boolean exact,
      int depth,
      @Nullable Integer confidence) {}

  private record TotalsJson(
      long game,
      boolean complete,
      SideJson black,
      SideJson white,
      String ratingCredit,
      @Nullable String opening,
      @Nullable Integer leftBook,
      @Nullable Integer decidingMove) {}

  private record SideJson(
      @Nullable String player,
      double totalLoss,
      double meanLoss,
      int mistakes,
      @Nullable RatingJson rating,
      List<MissedJson> missed) {}

  private record MissedJson(int number, int rating, double chance) {}

  String move(ReviewedMove move) {
    return Json.line(
        new MoveJson(
            number,
            move.played().move().isPass() ? null : numberOf(move),
            move.side().name().toLowerCase(Locale.ROOT),
            move.played().move(),
            move.played().score().discs(),
            move.best().move(),
            move.best().score().discs(),
            move.best().line(),
            move.loss(),
            move.isExact(),
            move.depth(),
            move.confidence().isPresent() ? move.confidence().getAsInt() : null));
  }

  String totals(RatedReview rated) {
    Review review = rated.review();
    return Json.line(
        new TotalsJson(
            number,
            review.isComplete(),
            side(rated, Side.BLACK),
            side(rated, Side.WHITE),
            credit,
            review.opening().orElse(null),
            review.leftBook().map(this::numberOf).orElse(null),
            review.decidingMove().map(this::numberOf).orElse(null)));
  }

  private int numberOf(ReviewedMove move) {
    return MoveText.number(record.game(), move.position());
  }

  private SideJson side(RatedReview rated, Side side) {
    Review review = rated.review();
    return new SideJson(
        record.player(side).orElse(null),
        review.totalLoss(side),
        review.meanLoss(side),
        review.mistakes(side, MoveText.MISTAKE_DISCS).size(),
        RatingJson.of(rated.rating(side)),
        rated.missedBy(side).stream()
            .map(one -> new MissedJson(numberOf(one.move()), one.rating(), one.chance()))
            .toList());
  }
}
