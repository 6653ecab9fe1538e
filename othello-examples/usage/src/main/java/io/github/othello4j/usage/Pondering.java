package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** A game in one session, with thinking on the opponent's time. */
final class Pondering {
  private Pondering() {}

  static Position play(
      Engine engine, Limits limits, Function<Position, Move> opponent, Executor executor) {
    Position position = Position.initial();
    // @start region=session
    try (SearchSession session = engine.newSession()) {
      while (!position.isOver()) {
        position = position.play(session.search(position, limits).bestMove());
        session.ponder(position, Limits.none(), executor); // until the next search, or close()
        if (!position.isOver()) {
          position = position.play(opponent.apply(position));
        }
      }
    }
    // @end
    return position;
  }
}
