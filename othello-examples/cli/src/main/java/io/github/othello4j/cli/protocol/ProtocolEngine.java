package io.github.othello4j.cli.protocol;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The engine behind a protocol, with the limits from the command line.
 *
 * @param limited whether those end a search by themselves
 */
record ProtocolEngine(Engine engine, Limits own, boolean limited, ProtocolBook book) {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  /**
   * The limits for one search, given those that the controller has set, if any. One ply is always
   * searched, since protocols round a short clock down to zero and a ping can come at once.
   */
  Limits limits(Optional<Limits> controllers) {
    return controllers
        .map(own::and)
        .orElseGet(() -> limited ? own : own.withTime(DEFAULT_TIME))
        .withAtLeastOnePly();
  }

  SearchResult search(Position position, Limits limits) {
    return engine.search(position, limits);
  }

  SearchResult analyze(Position position, Limits limits, Consumer<SearchResult> onIteration) {
    return engine.analyze(position, limits, onIteration);
  }

  ProtocolEngine withDepth(int plies) {
    return new ProtocolEngine(engine, own.withDepth(plies), true, book);
  }
}
