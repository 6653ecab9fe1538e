package io.github.othello4j.search.human;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.util.random.RandomGenerator;

/** The opponent of a rating in a match, from which it gets its seeds and its clock. */
@BeyondAndroid
final class HumanPlayer implements Player {
  private final HumanModel model;
  private final Engine engine;
  private final int rating;

  HumanPlayer(HumanModel model, Engine engine, int rating) {
    this.model = model;
    this.engine = engine;
    this.rating = rating;
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    return model.choose(engine, position, rating, random.nextLong());
  }

  @Override
  public Move choose(Turn turn) {
    long seed = turn.random().nextLong();
    return model.choose(engine, turn.position(), rating, seed, turn.restrict(Limits.none()));
  }

  @Override
  public String name() {
    return "rating " + rating;
  }
}
