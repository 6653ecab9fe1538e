package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.internal.book.BookKey;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * An endless supply of random openings that an engine finds even, on any board and under its
 * scoring rule. Each is found when it is asked for, by searches of rising depth, so that most
 * candidates cost only the first.
 */
final class BalancedOpenings implements Iterator<Game> {
  /** A candidate goes on if a search of this depth scores it within so many discs. */
  private record Sieve(int depth, double discs) {}

  /**
   * On 8x8, the bundled network's search at depth 18 differs from these by 2.2, 1.5 and 1.0 discs
   * (root mean square), so what passes the last is seldom beyond 4.
   */
  private static final List<Sieve> SIEVES =
      List.of(new Sieve(2, 3), new Sieve(6, 2), new Sieve(10, 1.5));

  /** About one in 15 passes on 8x8. A small board may have none, and gets the closest. */
  private static final int MAX_CANDIDATES = 500;

  /** Only a few thousand openings of eight moves are even, so a long match gets longer ones. */
  private static final int OPENINGS_PER_LENGTH = 2000;

  private static final int MAX_EXTRA_MOVES = 2;

  private record Candidate(Game opening, int sievesPassed, double imbalance) {
    boolean isBetterThan(Candidate other) {
      return sievesPassed != other.sievesPassed
          ? sievesPassed > other.sievesPassed
          : imbalance < other.imbalance;
    }
  }

  private final Engine engine;
  private final Game start;
  private final int randomMoves;
  private final SplittableRandom random;

  /** By key, since a mirror image would only repeat a game. */
  private final Set<BookKey> used = new HashSet<>();

  /** The start must be unfinished, and the engine's scores in discs. */
  BalancedOpenings(Engine engine, Game start, int randomMoves, long seed) {
    this.engine = engine;
    this.start = start;
    this.randomMoves = randomMoves;
    this.random = new SplittableRandom(seed);
  }

  @Override
  public boolean hasNext() {
    return true;
  }

  @Override
  public Game next() {
    Candidate best = sift(anyOpening());
    for (int i = 1; i < MAX_CANDIDATES && best.sievesPassed() < SIEVES.size(); i++) {
      Candidate candidate = sift(anyOpening());
      best = candidate.isBetterThan(best) ? candidate : best;
    }
    if (!used.add(BookKey.of(best.opening().position()))) {
      used.clear();
    }
    return best.opening();
  }

  /** An opening that has been used ranks below all others. */
  private Candidate sift(Game opening) {
    if (used.contains(BookKey.of(opening.position()))) {
      return new Candidate(opening, -1, 0);
    }
    for (int passed = 0; passed < SIEVES.size(); passed++) {
      Sieve sieve = SIEVES.get(passed);
      double imbalance =
          Math.abs(engine.search(opening.position(), Limits.depth(sieve.depth())).score().discs());
      if (imbalance > sieve.discs()) {
        return new Candidate(opening, passed, imbalance);
      }
    }
    return new Candidate(opening, SIEVES.size(), 0);
  }

  /** It stops short of a move that ends the game. */
  private Game anyOpening() {
    int moves = randomMoves + Math.min(MAX_EXTRA_MOVES, used.size() / OPENINGS_PER_LENGTH);
    Game game = start;
    for (int move = 0; move < moves; move++) {
      Game ready = game.passIfForced();
      Game next = ready.play(GreedyPlayer.RANDOM.choose(ready.position(), random));
      if (next.position().isOver()) {
        break;
      }
      game = next;
    }
    return game;
  }
}
