package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.book.OpeningBook;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Ready-made players, all thread-safe. The simple strategies break ties at random, and in
 * anti-Othello avoid what they otherwise seek. Each answers {@link Move#PASS} when stuck, and
 * refuses a finished game with {@link IllegalArgumentException}.
 */
public final class Players {
  private Players() {}

  /** {@return {@code random}, which plays any legal move} */
  public static Player random() {
    return GreedyPlayer.RANDOM;
  }

  /** {@return {@code worst}, which plays the move that leaves it the fewest discs} */
  public static Player worst() {
    return GreedyPlayer.WORST;
  }

  /** {@return {@code corner-best}, which takes a corner, else the most discs} */
  public static Player cornerBest() {
    return GreedyPlayer.CORNER_BEST;
  }

  /** {@return {@code corner-side-best}, which takes a corner, else an edge, else the most discs} */
  public static Player cornerSideBest() {
    return GreedyPlayer.CORNER_SIDE_BEST;
  }

  /**
   * {@return a player that plays an engine's best move}
   *
   * @param engine what searches
   * @param limits for each move; a match adds its clock and its cancellation
   */
  public static Player of(Engine engine, Limits limits) {
    return new Searching(
        Objects.requireNonNull(engine, "engine"), Objects.requireNonNull(limits, "limits"));
  }

  /**
   * {@return a player that plays from a book while it can}
   *
   * @param player who plays outside the book
   * @param book what to play from
   * @param allowedLoss as for {@link OpeningBook#chooseVaried}
   * @throws IllegalArgumentException if the loss is negative or NaN
   */
  public static Player withBook(Player player, OpeningBook book, double allowedLoss) {
    return new BookPlayer(
        Objects.requireNonNull(player, "player"),
        Objects.requireNonNull(book, "book"),
        Checks.notNegative("the allowed loss", allowedLoss));
  }

  /**
   * {@return a player whose games differ} In a game's first ten moves it draws from an engine's
   * analysis, as {@link OpeningBook#chooseVaried} does from a book.
   *
   * @param player who plays after those moves
   * @param engine what scores them
   * @param limits for each of them; a match adds its clock and its cancellation
   * @param allowedLoss how many discs worse than the best such a move may be
   * @throws IllegalArgumentException if the loss is negative or NaN
   */
  public static Player varied(Player player, Engine engine, Limits limits, double allowedLoss) {
    return new VariedPlayer(
        Objects.requireNonNull(player, "player"),
        Objects.requireNonNull(engine, "engine"),
        Objects.requireNonNull(limits, "limits"),
        Checks.notNegative("the allowed loss", allowedLoss));
  }

  /**
   * {@return a player that searches each game of a match in a {@link SearchSession} of its own}
   * Outside a match it plays as {@link #of}.
   *
   * @param engine what searches
   * @param limits for each move; a match adds its clock and its cancellation
   */
  public static Player inSession(Engine engine, Limits limits) {
    return new SessionPlayer(engine, limits, null);
  }

  /**
   * {@return a player {@linkplain #inSession in a session} that also thinks on the opponent's time}
   * The limits do not bound that thinking. A fair match needs a spare core for each game.
   *
   * @param engine what searches
   * @param limits for each move; a match adds its clock and its cancellation
   * @param executor where to ponder, with a thread for each game that is played at once
   */
  public static Player pondering(Engine engine, Limits limits, Executor executor) {
    return new SessionPlayer(engine, limits, Objects.requireNonNull(executor, "executor"));
  }

  /**
   * {@return a player that {@linkplain MatchGame#forfeit() forfeits} a game in which it throws,
   * plays illegally or hangs} The match then goes on.
   *
   * <p>Each game gets a new player and a daemon thread for it. A thread that hangs is interrupted
   * and left behind, and while four still run, the player forfeits without being asked. This guards
   * against mistakes, not against malice: the code runs with all the rights of the process.
   *
   * @param name for results and error messages
   * @param factory makes the player of each game, such as {@link PlayerProvider#create}
   * @param timeout how long a move may take, on top of any time on the clock
   * @throws IllegalArgumentException unless the timeout is positive and at most a year
   */
  public static Player guest(String name, Supplier<? extends Player> factory, Duration timeout) {
    if (timeout.isNegative() || timeout.isZero() || timeout.toDays() > 365) {
      throw new IllegalArgumentException("a timeout must be positive, and at most a year");
    }
    return new GuestPlayer(
        Objects.requireNonNull(name, "name"), Objects.requireNonNull(factory, "factory"), timeout);
  }

  /**
   * {@return a player under another name}
   *
   * @param name for results and error messages
   * @param player what chooses the moves
   */
  public static Player named(String name, Player player) {
    return new Named(
        Objects.requireNonNull(name, "name"), Objects.requireNonNull(player, "player"));
  }

  private record Searching(Engine engine, Limits limits) implements Player {
    @Override
    public Move choose(Position position, RandomGenerator random) {
      return engine.search(position, limits).bestMove();
    }

    @Override
    public Move choose(Turn turn) {
      return engine.search(turn.position(), turn.restrict(limits)).bestMove();
    }

    @Override
    public String name() {
      return engine + " (" + limits + ")";
    }
  }

  private record Named(String name, Player player) implements Player {
    @Override
    public Move choose(Position position, RandomGenerator random) {
      return player.choose(position, random);
    }

    @Override
    public Move choose(Turn turn) {
      return player.choose(turn);
    }

    @Override
    public void prepare(Turn opening) {
      player.prepare(opening);
    }
  }
}
