package io.github.othello4j.cli.review;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One player's sums over reviewed games, under the names that {@code --json} gives them.
 *
 * @param moves discs placed
 * @param bestMoves those that lost nothing
 * @param exactLoss the part of the total loss that is proven
 * @param mistakes blunders included
 * @param rating from those of the games that are ordinary ones
 */
record PlayerTotals(
    String player,
    int games,
    int wins,
    int draws,
    int losses,
    int moves,
    int bestMoves,
    double totalLoss,
    double exactLoss,
    int mistakes,
    int blunders,
    @JsonSerialize(converter = RatingJson.Converter.class) Optional<RatingEstimate> rating) {

  /** Players without a name are counted together, by colour. */
  static PlayerTotals of(GameRecord record, RatedReview rated, Side side) {
    Review review = rated.review();
    List<ReviewedMove> own = review.mistakes(side, 0);
    return new PlayerTotals(
        record.player(side).orElse("(" + side + ")"),
        1,
        record.winner().equals(Optional.of(side)) ? 1 : 0,
        record.margin(side).equals(OptionalInt.of(0)) ? 1 : 0,
        record.winner().equals(Optional.of(side.opponent())) ? 1 : 0,
        own.size(),
        (int) own.stream().filter(move -> move.loss() == 0).count(),
        review.totalLoss(side),
        own.stream().filter(ReviewedMove::isExact).mapToDouble(ReviewedMove::loss).sum(),
        review.mistakes(side, MoveText.MISTAKE_DISCS).size(),
        review.mistakes(side, MoveText.BLUNDER_DISCS).size(),
        rated.rating(side));
  }

  PlayerTotals plus(PlayerTotals other) {
    return new PlayerTotals(
        player,
        games + other.games,
        wins + other.wins,
        draws + other.draws,
        losses + other.losses,
        moves + other.moves,
        bestMoves + other.bestMoves,
        Math.round(100 * (totalLoss + other.totalLoss)) / 100.0,
        exactLoss + other.exactLoss,
        mistakes + other.mistakes,
        blunders + other.blunders,
        Stream.concat(rating.stream(), other.rating.stream()).reduce(RatingEstimate::and));
  }

  @JsonProperty
  double meanLoss() {
    return totalLoss / Math.max(1, moves);
  }
}
