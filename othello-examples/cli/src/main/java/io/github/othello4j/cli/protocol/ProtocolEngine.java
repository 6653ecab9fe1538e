package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The engine behind a protocol, with the limits from the command line. Searches on time share a
 * session. The others start afresh, so that they can be repeated.
 */
final class ProtocolEngine implements AutoCloseable {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  private final Engine engine;
  private final SearchSession session;
  private final ProtocolBook book;
  private final boolean hasTime;
  private final @Nullable Executor ponderer;
  private Limits own;

  /** Whether its own limits end a search by themselves. */
  private boolean limited;

  private Cancellation pondering = new Cancellation();
  private @Nullable Position pondered;
  private @Nullable RatedMoves rated;

  /** With a null executor it never ponders. */
  ProtocolEngine(
      Engine engine,
      Limits own,
      boolean limited,
      boolean hasTime,
      ProtocolBook book,
      @Nullable Executor ponderer) {
    this.engine = engine;
    this.session = engine.newSession();
    this.own = own;
    this.limited = limited;
    this.hasTime = hasTime;
    this.book = book;
    this.ponderer = ponderer;
  }

  ProtocolBook book() {
    return book;
  }

  void setDepth(int plies) {
    own = own.withDepth(plies);
    limited = true;
  }

  /** Has {@link #move} draw a person's moves from now on. */
  void playAs(RatedMoves person) {
    rated = person;
  }

  /** Whether {@link #move} can answer on a board. */
  boolean plays(BoardShape board) {
    return rated == null || board.equals(BoardShape.STANDARD);
  }

  /** A move to play, for a protocol that needs no score. */
  Move move(Position position, Optional<Limits> clock, Cancellation stop) {
    return rated == null
        ? play(position, clock, stop).bestMove()
        : rated.choose(engine, position, clock.orElse(Limits.none()).withCancellation(stop));
  }

  /** Searches for a move to play, and may then ponder on the reply. */
  SearchResult play(Position position, Optional<Limits> clock, Cancellation stop) {
    SearchResult result = search(position, clock, stop);
    if (ponderer != null && isOnTime(clock)) {
      pondered = position.play(result.bestMove());
      session.ponder(pondered, Limits.none().withCancellation(pondering), ponderer);
    }
    return result;
  }

  SearchResult search(Position position, Optional<Limits> clock, Cancellation stop) {
    stopPondering();
    Limits limits = limits(clock, stop);
    return isOnTime(clock) ? session.search(position, limits) : engine.search(position, limits);
  }

  SearchResult analyze(Position position, Cancellation stop, Consumer<SearchResult> onIteration) {
    stopPondering();
    Limits limits = limits(Optional.empty(), stop);
    return isOnTime(Optional.empty())
        ? session.analyze(position, limits, onIteration)
        : engine.analyze(position, limits, onIteration);
  }

  /** Stops any pondering on another position than the game's. */
  void reached(Position position) {
    if (!position.equals(pondered)) {
      stopPondering();
    }
  }

  void stopPondering() {
    pondering.cancel();
    pondering = new Cancellation();
  }

  private boolean isOnTime(Optional<Limits> clock) {
    return clock.isPresent() || hasTime || !limited;
  }

  /**
   * One ply is always searched: protocols round a clock down to zero, and a ping can come at once.
   */
  private Limits limits(Optional<Limits> clock, Cancellation stop) {
    return clock
        .map(own::and)
        .orElseGet(() -> limited ? own : own.withTime(DEFAULT_TIME))
        .withAtLeastOnePly()
        .withCancellation(stop);
  }

  @Override
  public void close() {
    session.close();
  }
}
