package io.github.othello4j.cli.gui;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.SearchSession;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.play.Reviewer;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the window judges positions with, whoever the opponent is.
 *
 * @param hints scores every move, and reports on the way
 * @param graph gives a first, quick score
 * @param reviewer gives the losses, and then a better score
 * @param hintBook empty unless the user asked for one
 * @param openings the book by which to say where a game left it
 */
record Analysers(
    BiFunction<Position, Consumer<SearchResult>, SearchResult> hints,
    Function<Position, SearchResult> graph,
    Reviewer reviewer,
    OpeningBook hintBook,
    OpeningBook openings) {

  /** Hints have a time limit, so that an idle window uses no CPU. */
  private static final Limits HINTS = Limits.time(Duration.ofSeconds(10));

  private static final Limits GRAPH =
      Limits.depth(8).withSolveFrom(16).withTime(Duration.ofMillis(400));

  static Analysers of(Engine engine, SearchSession forHints, Optional<OpeningBook> book) {
    return new Analysers(
        (position, listener) -> forHints.analyze(position, HINTS, listener),
        position -> engine.search(position, GRAPH),
        Reviewer.of(engine),
        book.orElse(OpeningBook.empty()),
        book.orElseGet(OpeningBook::bundled));
  }
}
