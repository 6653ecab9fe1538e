package io.github.othello4j.search.match;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Cancellation;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays single games: asks for moves, checks them and keeps the clocks. Thread-safe. */
final class GameRunner {
  private final MatchConfig config;
  private final Cancellation stop = new Cancellation();
  private final List<Cancellation> cancellations;

  GameRunner(MatchConfig config) {
    this.config = config;
    this.cancellations = List.of(stop, config.cancellation());
  }

  /** Abandons the games on every thread. */
  void stop() {
    stop.cancel();
  }

  boolean isStopped() {
    if (Thread.currentThread().isInterrupted()) {
      stop();
    }
    return stop.isCancelled() || config.cancellation().isCancelled();
  }

  /** Returns nothing if the game was abandoned: a move that was cut short must not count. */
  Optional<GameOutcome> play(Game opening, Player blackPlayer, Player whitePlayer, long seed) {
    try (PlayerState black = new PlayerState(blackPlayer, Hashes.mix(seed, 0));
        PlayerState white = new PlayerState(whitePlayer, Hashes.mix(seed, 1))) {
      return play(opening, black, white);
    }
  }

  private Optional<GameOutcome> play(Game opening, PlayerState black, PlayerState white) {
    Game game = opening.passIfForced();
    Side asked = Side.BLACK;
    GameOutcome.Forfeit forfeit = null;
    try {
      black.prepare(game);
      asked = Side.WHITE;
      white.prepare(game);
      while (!(isStopped() || game.position().isOver() || black.isLate() || white.isLate())) {
        asked = game.position().sideToMove();
        game = (asked == Side.BLACK ? black : white).move(game);
      }
    } catch (PlayerException e) {
      if (!e.isForfeit()) {
        throw e;
      }
      forfeit = new GameOutcome.Forfeit(asked, String.valueOf(e.getMessage()));
    }
    return isStopped()
        ? Optional.empty()
        : Optional.of(new GameOutcome(game, black.times, white.times, forfeit));
  }

  /** One player in one game. */
  private final class PlayerState implements AutoCloseable {
    private final Player player;
    private final SplittableRandom random;
    private final GameScope scope = new GameScope();
    private @Nullable Duration remaining = config.clock();
    private PlayerTimes times = PlayerTimes.NONE;

    PlayerState(Player player, long seed) {
      this.player = player;
      this.random = new SplittableRandom(seed);
    }

    void prepare(Game opening) {
      try {
        player.prepare(turn(opening));
      } catch (RuntimeException e) {
        throw failure("failed before a game", e);
      }
    }

    boolean isLate() {
      return remaining != null && remaining.isNegative();
    }

    /** Returns the game as it was if the move came too late. */
    Game move(Game game) {
      Turn turn = turn(game);
      long start = System.nanoTime();
      Move move = choose(turn);
      long nanos = System.nanoTime() - start;
      if (remaining != null) {
        Duration left = remaining.minusNanos(nanos);
        remaining = left.isNegative() ? left : left.plus(config.increment());
      }
      times = times.plusMove(nanos, isLate());
      try {
        return isLate() ? game : game.play(move).passIfForced();
      } catch (IllegalMoveException e) {
        String fault =
            String.format(
                Locale.ROOT, "played the illegal move %s %s: %s", move, place(game), e.reason());
        throw new PlayerException(player.name(), fault, e);
      }
    }

    @Override
    public void close() {
      scope.close();
    }

    private Turn turn(Game game) {
      return new Turn(game, random, remaining, config.increment(), cancellations, scope);
    }

    private Move choose(Turn turn) {
      try {
        return Objects.requireNonNull(player.choose(turn), "it chose null");
      } catch (RuntimeException e) {
        throw failure("failed " + place(turn.game()), e);
      }
    }

    private PlayerException failure(String fault, RuntimeException cause) {
      if (cause instanceof PlayerException named) {
        return named;
      }
      String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
      return new PlayerException(player.name(), fault + ": " + reason, cause);
    }
  }

  static String place(Game game) {
    return game.moves().isEmpty() ? "at the start" : "after " + game.transcript();
  }
}
