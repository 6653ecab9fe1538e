package io.github.othello4j.search.match;

import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.search.Cancellation;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The conditions under which players meet. Immutable, so one can be played many times.
 *
 * <pre>{@code
 * Match match = Match.builder().games(200).threads(4).build();
 * MatchResult result = match.play(Players.of(engine, Limits.depth(4)), Players.cornerBest());
 * }</pre>
 *
 * <p>Each opening is played with both colours. The same seed gives the same games on any number of
 * threads, if the players depend on nothing but the position and their generator. A match that is
 * cancelled or interrupted returns what it has finished, and the thread's interrupt status stays
 * set.
 */
public final class Match {
  private final MatchConfig config;

  private Match(MatchConfig config) {
    this.config = config;
  }

  /** {@return a builder for 100 games from balanced openings, on one thread, without a clock} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return how one player did against another}
   *
   * @param first the player that the figures are for
   * @param second its opponent, which may be the same
   * @throws PlayerException if a player throws or plays illegally; the listener has by then seen
   *     every finished game
   */
  public MatchResult play(Player first, Player second) {
    return playRoundRobin(List.of(first, second)).result(0, 1);
  }

  /**
   * {@return the results after each player has played this match against each other}
   *
   * @param players at least two
   * @throws IllegalArgumentException if there are fewer, or more with a sequential test
   * @throws PlayerException as for {@link #play}
   */
  public CrossTable playRoundRobin(List<? extends Player> players) {
    if (players.size() < 2) {
      throw new IllegalArgumentException("a match needs two players, not " + players.size());
    }
    if (players.size() > 2 && config.sprt() != null) {
      throw new IllegalArgumentException("an SPRT compares two players, not " + players.size());
    }
    return new Tournament(config, List.copyOf(players)).play();
  }

  /** Collects a match's conditions. Not thread-safe. */
  public static final class Builder {
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final int DEFAULT_GAMES = 100;
    private static final int DEFAULT_SPRT_GAMES = 100_000;

    private @Nullable Integer games;
    private @Nullable Sprt sprt;
    private Openings openings = Openings.balanced();
    private long seed;
    private int threads = 1;
    private @Nullable Duration clock;
    private Duration increment = Duration.ZERO;
    private Consumer<MatchGame> listener = game -> {};
    private Cancellation cancellation = new Cancellation();

    private Builder() {}

    /**
     * Sets how many games each two players play.
     *
     * @param games by default 100; with an {@link #sprt} it is the most, and by default 100,000
     * @return this builder
     * @throws IllegalArgumentException unless it is even and positive
     */
    public Builder games(int games) {
      if (games < 2 || games % 2 != 0) {
        throw new IllegalArgumentException(
            "each opening is played with both colours, so games must be even and at least 2, not "
                + games);
      }
      this.games = games;
      return this;
    }

    /**
     * Ends the match as soon as a sequential test decides, or when 100 pairs in a row have repeated
     * earlier ones. Games are then counted, and given to the listener, in the order of the
     * schedule, so the result is the same on any number of threads. When the match ends, a game
     * that has finished ahead of its turn is dropped like one in progress.
     *
     * @param sprt the test; by default there is none
     * @return this builder
     */
    public Builder sprt(Sprt sprt) {
      this.sprt = Objects.requireNonNull(sprt, "sprt");
      return this;
    }

    /**
     * Sets where games begin.
     *
     * @param openings by default {@link Openings#balanced()}
     * @return this builder
     */
    public Builder openings(Openings openings) {
      this.openings = Objects.requireNonNull(openings, "openings");
      return this;
    }

    /**
     * Sets the seed of the openings and of the players' generators.
     *
     * @param seed by default 0
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Sets how many games are played at once. The caller's thread is one of those that play, and
     * the others end with the match.
     *
     * @param threads 1, the default, to 256
     * @return this builder
     * @throws IllegalArgumentException if it is out of range
     */
    public Builder threads(int threads) {
      this.threads = Checks.threads(threads);
      return this;
    }

    /**
     * Gives each player a clock. One whose move comes after its time has run out loses the game.
     *
     * @param time for all of a player's moves in a game
     * @param increment added after each of them
     * @return this builder
     * @throws IllegalArgumentException if the time is not positive, or the increment is negative
     */
    public Builder clock(Duration time, Duration increment) {
      if (time.isNegative() || time.isZero() || increment.isNegative()) {
        throw new IllegalArgumentException(
            "a clock needs a positive time and an increment that is not negative");
      }
      this.clock = time.compareTo(LONGEST) > 0 ? LONGEST : time;
      this.increment = increment.compareTo(LONGEST) > 0 ? LONGEST : increment;
      return this;
    }

    /**
     * Sets who is told of each game as it finishes. The match itself keeps no games.
     *
     * @param listener called on the match's threads, one call at a time; what it throws ends the
     *     match and reaches the caller
     * @return this builder
     */
    public Builder onGame(Consumer<MatchGame> listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Sets a switch that ends the match. Games in progress are dropped.
     *
     * @param cancellation the switch
     * @return this builder
     */
    public Builder cancellation(Cancellation cancellation) {
      this.cancellation = Objects.requireNonNull(cancellation, "cancellation");
      return this;
    }

    /** {@return a match with these conditions} The builder can be changed and used again. */
    public Match build() {
      int most =
          Objects.requireNonNullElse(games, sprt == null ? DEFAULT_GAMES : DEFAULT_SPRT_GAMES);
      return new Match(
          new MatchConfig(
              most / 2, sprt, openings, seed, threads, clock, increment, listener, cancellation));
    }
  }
}
