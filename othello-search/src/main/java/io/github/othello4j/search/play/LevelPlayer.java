package io.github.othello4j.search.play;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import java.util.random.RandomGenerator;

/** A level in a match, from which it gets its seeds and its clock. */
@BeyondAndroid
final class LevelPlayer implements Player {
  private final Level level;
  private final Engine engine;

  LevelPlayer(Level level, Engine engine) {
    this.level = level;
    this.engine = engine;
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    return level.choose(engine, position, random.nextLong());
  }

  @Override
  public Move choose(Turn turn) {
    long seed = turn.random().nextLong();
    return level.choose(engine, turn.position(), seed, turn.restrict(Limits.none()));
  }

  @Override
  public String name() {
    return "level " + level.number();
  }
}
