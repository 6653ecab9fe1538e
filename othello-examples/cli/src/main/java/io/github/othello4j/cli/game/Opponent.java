package io.github.othello4j.cli.game;

import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import io.github.othello4j.search.play.Level;
import java.io.File;
import java.util.Optional;

/** A kind of opponent that a person can choose. Its text is what a menu shows. */
public sealed interface Opponent {
  /**
   * {@return the player of this kind, or nothing if it is a person} It may read a file.
   *
   * @param level how strongly to play, where that applies
   * @param supplies its evaluator, and how it plays
   */
  Optional<Player> at(Level level, OpponentSupplies supplies);

  /** {@return whether the level makes a difference} */
  default boolean hasLevels() {
    return this instanceof Computer || this instanceof WithEvaluator;
  }

  private static Player atLevel(
      Level level, Engine engine, String nameSuffix, OpponentSupplies supplies) {
    return Players.named("Level " + level.number() + nameSuffix, supplies.player(level, engine));
  }

  /** The default engine, for which the levels are calibrated. */
  record Computer() implements Opponent {
    @Override
    public Optional<Player> at(Level level, OpponentSupplies supplies) {
      return Optional.of(atLevel(level, supplies.defaultEngine(), "", supplies));
    }

    @Override
    public String toString() {
      return "Computer";
    }
  }

  /**
   * An engine with a chosen evaluator.
   *
   * @param nameOrFile a provider's name or a weights file
   */
  record WithEvaluator(String nameOrFile) implements Opponent {
    @Override
    public Optional<Player> at(Level level, OpponentSupplies supplies) {
      Engine engine = Engine.builder().evaluator(supplies.evaluator(nameOrFile)).build();
      return Optional.of(atLevel(level, engine, ", " + shortName(), supplies));
    }

    @Override
    public String toString() {
      return shortName() + " evaluator";
    }

    private String shortName() {
      return new File(nameOrFile).getName();
    }
  }

  /**
   * One that plays like a person of a rating in the French federation.
   *
   * @param rating in the bundled model's range
   */
  record Rated(int rating) implements Opponent {
    @Override
    public Optional<Player> at(Level level, OpponentSupplies supplies) {
      Player player = HumanModel.bundled().player(supplies.defaultEngine(), rating);
      return Optional.of(Players.named(toString(), supplies.withBook(player)));
    }

    @Override
    public String toString() {
      return "French rating " + rating;
    }
  }

  /**
   * Any player, with limits of its own.
   *
   * @param player who plays
   */
  record Specified(Player player) implements Opponent {
    @Override
    public Optional<Player> at(Level level, OpponentSupplies supplies) {
      return Optional.of(player);
    }

    @Override
    public String toString() {
      return player.name();
    }
  }

  /** A second person at the same keyboard. */
  record Human() implements Opponent {
    @Override
    public Optional<Player> at(Level level, OpponentSupplies supplies) {
      return Optional.empty();
    }

    @Override
    public String toString() {
      return "Another person";
    }
  }
}
