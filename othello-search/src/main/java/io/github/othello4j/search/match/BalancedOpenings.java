package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.SplittableRandom;

/** An endless supply of openings, each the most even of a few random ones. */
final class BalancedOpenings implements Iterator<Game> {
  /** The other three first moves are mirror images of this one. */
  private static final Game FIRST_MOVE = Game.parse("f5");

  private static final int MOVES = 8;
  private static final int CANDIDATES = 8;
  private static final double EVEN_ENOUGH_DISCS = 1;
  private static final Limits LIMITS = Limits.depth(4);

  /** After this many random openings in a row that were all used, few unused ones are left. */
  private static final int MAX_ATTEMPTS = 200;

  private final Engine engine = Engine.builder().algorithm(Algorithm.alphaBeta()).build();
  private final Set<Position> used = new HashSet<>();
  private final SplittableRandom random;

  BalancedOpenings(long seed) {
    random = new SplittableRandom(seed);
  }

  @Override
  public boolean hasNext() {
    return true;
  }

  @Override
  public Game next() {
    Game best = unused();
    double least = imbalance(best);
    for (int i = 1; i < CANDIDATES && least > EVEN_ENOUGH_DISCS; i++) {
      Game candidate = unused();
      double imbalance = imbalance(candidate);
      if (imbalance < least) {
        best = candidate;
        least = imbalance;
      }
    }
    used.add(best.position());
    return best;
  }

  private double imbalance(Game opening) {
    return Math.abs(engine.search(opening.position(), LIMITS).score().discs());
  }

  private Game unused() {
    for (int i = 0; i < MAX_ATTEMPTS; i++) {
      Game opening = anyOpening();
      if (!used.contains(opening.position())) {
        return opening;
      }
    }
    used.clear();
    return anyOpening();
  }

  /** No game ends within eight moves. */
  private Game anyOpening() {
    Game game = FIRST_MOVE;
    for (int move = 1; move < MOVES; move++) {
      game = game.play(GreedyPlayer.RANDOM.choose(game.position(), random));
    }
    return game;
  }
}
