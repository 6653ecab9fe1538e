package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.Score;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Searching behind a user interface. */
final class Thinking {
  private Thinking() {}

  /** A search in progress, and the switch that hurries it. */
  record Pending(CompletableFuture<Move> reply, Cancellation moveNow) {}

  static Pending inBackground(Engine engine, Position position, Executor executor) {
    // @start region=background
    Cancellation moveNow = new Cancellation(); // cancel() it from any thread
    Limits limits = Limits.time(Duration.ofSeconds(30)).withCancellation(moveNow);
    CompletableFuture<Move> reply =
        engine.searchAsync(position, limits, executor).thenApply(SearchResult::bestMove);
    // @end
    return new Pending(reply, moveNow);
  }

  static void hints(Engine engine, Position position, Map<Move, Score> labels) {
    // @start region=hints
    engine.analyze(
        position,
        Limits.depth(6),
        soFar -> soFar.moves().forEach(hint -> labels.put(hint.move(), hint.score())));
    // @end
  }
}
