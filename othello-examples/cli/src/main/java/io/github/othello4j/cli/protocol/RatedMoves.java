package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.human.HumanModel;
import java.util.SplittableRandom;

/** The moves of a person of a rating. Each has a new seed, so the games of one process differ. */
record RatedMoves(HumanModel model, int rating, SplittableRandom seeds) {
  Move choose(Engine engine, Position position, Limits limits) {
    return model.choose(engine, position, rating, seeds.nextLong(), limits);
  }
}
