package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import java.time.Duration;
import java.util.random.RandomGenerator;

/** The engine with a time for each game, in a match whose other player has no clock. */
final class ClockedPlayer implements Player {
  private static final class Clock {
    Duration left = Duration.ZERO;
    int empties;
  }

  private final Engine engine = Engine.create();
  private final Duration perGame;

  @SuppressWarnings("ThreadLocalUsage") // Each match thread plays one game at a time.
  private final ThreadLocal<Clock> clocks = ThreadLocal.withInitial(Clock::new);

  ClockedPlayer(Duration perGame) {
    this.perGame = perGame;
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    Clock clock = clocks.get();
    boolean newGame = position.emptyCount() > clock.empties;
    Duration left = newGame ? perGame : clock.left;
    var result = engine.search(position, Limits.clock(left, Duration.ZERO));
    clock.left = left.minus(result.time());
    clock.empties = position.emptyCount();
    return result.bestMove();
  }
}
