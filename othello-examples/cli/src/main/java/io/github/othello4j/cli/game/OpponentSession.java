package io.github.othello4j.cli.game;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Turn;
import io.github.othello4j.search.play.Level;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The opponent's search session. There is one at a time, for the engine that moved last. */
final class OpponentSession implements AutoCloseable {
  /** A game that is left open must not keep a core busy. */
  private static final Limits LONGEST = Limits.time(Duration.ofSeconds(30));

  private final Executor executor;
  private @Nullable Engine engine;
  private @Nullable SearchSession session;

  OpponentSession(Executor executor) {
    this.executor = executor;
  }

  /** A level that thinks on the user's time. */
  Player pondering(Level level, Engine searcher) {
    return (position, random) -> {
      SearchSession kept = sessionOf(searcher);
      Move move = level.choose(kept, position, random.nextLong(), Limits.none());
      kept.ponder(position.play(move), LONGEST, executor);
      return move;
    };
  }

  /** An engine that keeps its session, and may think on the user's time. */
  Player searching(Engine searcher, Limits limits, boolean ponders) {
    return new Player() {
      @Override
      public Move choose(Position position, RandomGenerator random) {
        return choose(Turn.of(Game.from(position), random));
      }

      @Override
      public Move choose(Turn turn) {
        SearchSession kept = sessionOf(searcher);
        Move move = kept.search(turn.position(), turn.restrict(limits)).bestMove();
        if (ponders) {
          kept.ponder(turn.position().play(move), LONGEST, executor);
        }
        return move;
      }
    };
  }

  private synchronized SearchSession sessionOf(Engine searcher) {
    if (session == null || !searcher.equals(engine)) {
      close();
      engine = searcher;
      session = searcher.newSession();
    }
    return session;
  }

  @Override
  public synchronized void close() {
    if (session != null) {
      session.close();
    }
  }
}
