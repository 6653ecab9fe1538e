package io.github.othello4j.cli.review;

import io.github.othello4j.core.Side;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A review with what the model of human play adds: the ratings, and how hard each mistake was. */
record RatedReview(Review review, Map<Side, RatingEstimate> ratings, List<Missed> missed) {
  /** A mistake, and how often players of a rating find the best move instead. */
  record Missed(ReviewedMove move, int rating, double chance) {}

  /**
   * It adds nothing on another board, or to a review that was cut short.
   *
   * @param given the rating for the mistakes; null for each player's estimated one
   */
  static RatedReview of(Review review, @Nullable Integer given) {
    Map<Side, RatingEstimate> ratings = new EnumMap<>(Side.class);
    List<Missed> missed = new ArrayList<>();
    for (Side side : Side.values()) {
      RatingEstimate estimate = review.isComplete() ? review.rating(side).orElse(null) : null;
      if (estimate == null) {
        continue;
      }
      ratings.put(side, estimate);
      if (given != null || estimate.isKnown()) {
        int rating = given == null ? estimate.rating() : given;
        for (ReviewedMove move : review.mistakes(side, MoveText.MISTAKE_DISCS)) {
          missed.add(new Missed(move, rating, review.chanceOfBest(move, rating).orElseThrow()));
        }
      }
    }
    return new RatedReview(review, ratings, missed);
  }

  Optional<RatingEstimate> rating(Side side) {
    return Optional.ofNullable(ratings.get(side));
  }

  List<Missed> missedBy(Side side) {
    return missed.stream().filter(one -> one.move().side() == side).toList();
  }
}
