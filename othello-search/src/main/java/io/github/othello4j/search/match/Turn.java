package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a player knows when it is to move. It is for one thread, because its generator is. */
@BeyondAndroid
public final class Turn {
  private final Game game;
  private final RandomGenerator random;
  private final @Nullable Duration remaining;
  private final Duration increment;
  private final List<Cancellation> cancellations;

  /** Null outside a match. */
  private final @Nullable GameScope scope;

  Turn(
      Game game,
      RandomGenerator random,
      @Nullable Duration remaining,
      Duration increment,
      List<Cancellation> cancellations,
      @Nullable GameScope scope) {
    this.game = Objects.requireNonNull(game, "game");
    this.random = Objects.requireNonNull(random, "random");
    this.remaining = remaining;
    this.increment = increment;
    this.cancellations = cancellations;
    this.scope = scope;
  }

  /**
   * {@return a turn without a clock, for asking a player outside a match}
   *
   * @param game the moves so far
   * @param random the player's source of chance
   */
  public static Turn of(Game game, RandomGenerator random) {
    return new Turn(game, random, null, Duration.ZERO, List.of(), null);
  }

  /**
   * {@return this turn with one more way to cut it short} Earlier ones still apply.
   *
   * @param cancellation the switch
   */
  public Turn withCancellation(Cancellation cancellation) {
    Objects.requireNonNull(cancellation, "cancellation");
    List<Cancellation> all =
        Stream.concat(cancellations.stream(), Stream.of(cancellation)).collect(Backports.toList());
    return new Turn(game, random, remaining, increment, all, scope);
  }

  /** {@return the moves so far, those of the opening included} */
  public Game game() {
    return game;
  }

  /** {@return the position to move in} */
  public Position position() {
    return game.position();
  }

  /** {@return the only source of chance to use} */
  public RandomGenerator random() {
    return random;
  }

  /** {@return the mover's time for the rest of the game, or nothing if there is no clock} */
  public Optional<Duration> remaining() {
    return Optional.ofNullable(remaining);
  }

  /** {@return the time added to the clock after each move; zero if there is no clock} */
  public Duration increment() {
    return increment;
  }

  /** {@return whether the player should stop thinking} A match then ignores what it answers. */
  public boolean isCancelled() {
    return cancellations.stream().anyMatch(Cancellation::isCancelled);
  }

  /**
   * {@return some limits with this turn's clock and cancellation added} As in {@link Limits#and}, a
   * clock of their own still applies if it has less time.
   *
   * @param limits the player's own
   */
  public Limits restrict(Limits limits) {
    Limits restricted = remaining == null ? limits : limits.and(Limits.clock(remaining, increment));
    for (Cancellation cancellation : cancellations) {
      restricted = restricted.withCancellation(cancellation);
    }
    return restricted;
  }

  /** What the player holds for this game, which the match closes. */
  Optional<GameScope> scope() {
    return Optional.ofNullable(scope);
  }

  Turn in(GameScope other) {
    return new Turn(game, random, remaining, increment, cancellations, other);
  }
}
