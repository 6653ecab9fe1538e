package io.github.othello4j.spark;

import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The weights and settings that decide every shard. It is broadcast once to each executor. */
final class Recipe implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] weights;
  private final int games;
  private final int depth;
  private final int solveFrom;
  private final long seed;
  private transient @Nullable SelfPlay selfPlay;

  Recipe(byte[] weights, int games, int depth, int solveFrom, long seed) {
    this.weights = weights;
    this.games = games;
    this.depth = depth;
    this.solveFrom = solveFrom;
    this.seed = seed;
  }

  /** Checks the settings and decodes the weights on first use; an executor's tasks share both. */
  synchronized SelfPlay selfPlay() throws IOException {
    if (selfPlay == null) {
      selfPlay =
          SelfPlay.builder(Evaluators.load(new ByteArrayInputStream(weights)))
              .gamesPerShard(games)
              .depth(depth)
              .solveFrom(solveFrom)
              .seed(seed)
              .build();
    }
    return selfPlay;
  }
}
