package io.github.othello4j.search.play;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.internal.WeightedChoice;
import java.util.List;
import java.util.Optional;

/**
 * The person whom a level plays like in the ordinary game.
 *
 * @param care the power to which each move's chance is raised: 1 within the range of the data, and
 *     less below it, down to 0 for random play
 */
record Person(int rating, double care) {
  /** From level 1 on. Each scores about evenly against the same level of release 0.2.0. */
  private static final List<Person> OF_LEVELS =
      List.of(
          new Person(100, 0.12),
          new Person(100, 0.3),
          new Person(100, 0.48),
          new Person(100, 0.68),
          rated(200),
          rated(450),
          rated(730),
          rated(900),
          rated(1070),
          rated(1240),
          rated(1400),
          rated(1560),
          rated(1710),
          rated(1850),
          rated(1980),
          rated(2120),
          rated(2250),
          rated(2390));

  private static Person rated(int rating) {
    return new Person(rating, 1);
  }

  /** There is none for a level above the best people in the data. */
  static Optional<Person> ofLevel(int number) {
    return number <= OF_LEVELS.size() ? Optional.of(OF_LEVELS.get(number - 1)) : Optional.empty();
  }

  boolean isExtrapolated() {
    return care < 1;
  }

  /** Within the range of the data it is the move of {@link HumanModel#choose}. */
  Move choose(HumanModel model, Engine engine, Position position, long seed, Limits limits) {
    int known = Math.max(model.minRating(), Math.min(model.maxRating(), rating));
    double[] weights =
        model.probabilities(engine, position, known, limits).values().stream()
            .mapToDouble(chance -> isExtrapolated() ? StrictMath.pow(chance, care) : chance)
            .toArray();
    int drawn = WeightedChoice.byWeight(weights, WeightedChoice.random(seed, position));
    return position.legalMoves().get(drawn);
  }
}
