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
  /** From level 1 on. Each scores about evenly against the search with that level's settings. */
  private static final List<Person> OF_LEVELS =
      List.of(
          new Person(100, 0.08),
          new Person(100, 0.3),
          new Person(100, 0.55),
          new Person(100, 0.8),
          rated(300),
          rated(530),
          rated(740),
          rated(920),
          rated(1090),
          rated(1250),
          rated(1400),
          rated(1550),
          rated(1690),
          rated(1830),
          rated(1970),
          rated(2110),
          rated(2270),
          rated(2450));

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
