package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import java.util.List;
import java.util.Random;

/**
 * Plays plausible moves: the best at one ply among some random ones, which works on any scale of
 * values.
 *
 * @param candidates how many it tries
 * @param whenBehind how many it tries if it is losing
 */
record Amateur(Engine engine, int candidates, int whenBehind) {
  private static final int MOST_CANDIDATES = 12;

  /** For varied openings. */
  static Amateur careless(Engine engine) {
    return new Amateur(engine, 3, 3);
  }

  /** Of any care, and three times as careful when behind, so that most games stay close. */
  static Amateur draw(Engine engine, Random random) {
    int candidates = 2 + random.nextInt(MOST_CANDIDATES - 1);
    return new Amateur(engine, candidates, 3 * candidates);
  }

  Move choose(Position position, Random random) {
    List<ScoredMove> ranked = engine.analyze(position, Limits.depth(1)).moves();
    int tries = ranked.get(0).score().discs() < 0 ? whenBehind : candidates;
    int rank = ranked.size();
    for (int i = 0; i < tries; i++) {
      rank = Math.min(rank, random.nextInt(ranked.size()));
    }
    return ranked.get(rank).move();
  }
}
