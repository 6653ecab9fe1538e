package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.BeyondAndroid;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Plays each game of a match in one session.
 *
 * @param executor where to ponder, or null not to
 */
@BeyondAndroid
record SessionPlayer(Engine engine, Limits limits, @Nullable Executor executor) implements Player {
  SessionPlayer {
    Objects.requireNonNull(engine, "engine");
    Objects.requireNonNull(limits, "limits");
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    return engine.search(position, limits).bestMove();
  }

  @Override
  public Move choose(Turn turn) {
    SearchSession session = turn.scope().map(scope -> scope.session(engine)).orElse(null);
    if (session == null) {
      return engine.search(turn.position(), turn.restrict(limits)).bestMove();
    }
    Move move = session.search(turn.position(), turn.restrict(limits)).bestMove();
    if (executor != null) {
      session.ponder(turn.position().play(move), Limits.none(), executor);
    }
    return move;
  }

  @Override
  public String name() {
    return engine + " (" + limits + (executor == null ? ", in a session)" : ", pondering)");
  }
}
