package io.github.othello4j.cli.review;

import com.fasterxml.jackson.databind.util.StdConverter;
import io.github.othello4j.search.human.RatingEstimate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rating for {@code --json}, with its 95% interval and the number of moves that it rests on. */
record RatingJson(int estimate, int low, int high, int moves) {
  /** For a field that holds the estimate itself. */
  static final class Converter extends StdConverter<Optional<RatingEstimate>, RatingJson> {
    @Override
    public @Nullable RatingJson convert(Optional<RatingEstimate> rating) {
      return of(rating);
    }
  }

  /** Null if there were too few moves, or the board has no ratings. */
  static @Nullable RatingJson of(Optional<RatingEstimate> rating) {
    return rating
        .filter(RatingEstimate::isKnown)
        .map(known -> new RatingJson(known.rating(), known.low(), known.high(), known.moves()))
        .orElse(null);
  }
}
