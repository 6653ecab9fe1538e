package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Where the games of a match begin. Each opening is played with both colours. Immutable. */
public final class Openings {
  private static final Openings BALANCED =
      new Openings(seed -> new BalancedOpenings(Engine.create(), Game.parse("f5"), 7, seed));
  private static final Openings INITIAL = of(List.of(Game.initial()));

  private final LongFunction<Iterator<Game>> endlessBySeed;

  private Openings(LongFunction<Iterator<Game>> endlessBySeed) {
    this.endlessBySeed = endlessBySeed;
  }

  /**
   * {@return seeded openings of f5 and seven random moves, which the default engine finds even at
   * depth 10} The other first moves are mirror images of f5. No position comes twice until nearly
   * all have been used; to put that off, openings after the first 2,000 have one or two moves more.
   * A seed's openings can change between releases, as that engine does; to keep some, save the
   * {@link #first} ones and use {@link #of}.
   */
  public static Openings balanced() {
    return BALANCED;
  }

  /**
   * {@return seeded openings of random moves from any start, which the default engine finds even}
   * They have eight moves, or on a board with fewer than 32 empty squares one for every four. Where
   * too few are even, the closest are taken.
   *
   * @param start on any board, with either goal
   * @throws IllegalArgumentException if the game is over
   */
  public static Openings balanced(Position start) {
    if (start.equals(Position.initial())) {
      return BALANCED;
    }
    Game game = checked(List.of(Game.from(start))).get(0);
    int moves = Math.min(8, start.emptyCount() / 4);
    return new Openings(seed -> new BalancedOpenings(Engine.create(), game, moves, seed));
  }

  /**
   * {@return the initial position every time} Players that use no chance then repeat the same two
   * games.
   */
  public static Openings initial() {
    return INITIAL;
  }

  /**
   * {@return given openings in their order, starting again when they run out}
   *
   * @param games unfinished games, on any board
   * @throws IllegalArgumentException if there is none, or one is over
   */
  public static Openings of(List<Game> games) {
    List<Game> checked = checked(games);
    return new Openings(seed -> cycle(checked));
  }

  /**
   * {@return given openings in an order drawn from the seed, each once before any is repeated}
   *
   * @param games unfinished games, on any board
   * @throws IllegalArgumentException if there is none, or one is over
   */
  public static Openings shuffled(List<Game> games) {
    List<Game> checked = checked(games);
    return new Openings(
        seed -> {
          List<Game> order = new ArrayList<>(checked);
          Collections.shuffle(order, new Random(Hashes.mix(seed, 0)));
          return cycle(order);
        });
  }

  /**
   * {@return the openings that a match with a seed begins with}
   *
   * @param count how many
   * @param seed as for {@link Match.Builder#seed}
   * @throws IllegalArgumentException if the count is negative
   */
  public List<Game> first(int count, long seed) {
    if (count < 0) {
      throw new IllegalArgumentException("the count must not be negative, but is " + count);
    }
    return Stream.generate(iterator(seed)::next).limit(count).collect(Backports.toList());
  }

  Iterator<Game> iterator(long seed) {
    return endlessBySeed.apply(seed);
  }

  private static Iterator<Game> cycle(List<Game> games) {
    return Stream.iterate(0, index -> (index + 1) % games.size()).map(games::get).iterator();
  }

  private static List<Game> checked(List<Game> games) {
    List<Game> copy = List.copyOf(games);
    if (copy.isEmpty()) {
      throw new IllegalArgumentException("there must be at least one opening");
    }
    for (int i = 0; i < copy.size(); i++) {
      if (copy.get(i).position().isOver()) {
        throw new IllegalArgumentException("opening " + (i + 1) + " is a finished game");
      }
    }
    return copy;
  }
}
