package io.github.othello4j.search.match;

import io.github.othello4j.search.Engine;
import io.github.othello4j.search.SearchSession;
import java.util.HashMap;
import java.util.Map;

/** What one player holds for the length of one game. Not thread-safe. */
final class GameScope implements AutoCloseable {
  private final Map<Engine, SearchSession> sessions = new HashMap<>();
  private final Map<GuestPlayer, GuestSeat> seats = new HashMap<>();

  SearchSession session(Engine engine) {
    return sessions.computeIfAbsent(engine, Engine::newSession);
  }

  GuestSeat seat(GuestPlayer guest) {
    return seats.computeIfAbsent(guest, GuestPlayer::newSeat);
  }

  @Override
  public void close() {
    sessions.values().forEach(SearchSession::close);
    seats.values().forEach(GuestSeat::close);
  }
}
