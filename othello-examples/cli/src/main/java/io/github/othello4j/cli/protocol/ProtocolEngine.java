package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.Optional;

/**
 * The engine behind a protocol, with the limits from the command line.
 *
 * @param limited whether those end a search by themselves
 */
record ProtocolEngine(Engine engine, Limits own, boolean limited) {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  /** The limits for one search, given those that the controller has set, if any. */
  Limits limits(Optional<Limits> controllers) {
    return controllers.map(own::and).orElseGet(() -> limited ? own : own.withTime(DEFAULT_TIME));
  }

  /** Protocols round a short clock down to zero. With any evaluator, the move must not be blind. */
  SearchResult search(Position position, Limits limits) {
    SearchResult result = engine.search(position, limits);
    return result.depth() > 0 ? result : engine.search(position, Limits.depth(1));
  }

  ProtocolEngine withDepth(int plies) {
    return new ProtocolEngine(engine, own.withDepth(plies), true);
  }
}
