package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The searches that grow a book. Thread-safe. */
final class BookSearch {
  /** Scoring every move at this much less depth costs about as much as finding the best. */
  private static final int ALTERNATIVES_REDUCTION = 2;

  private final Engine engine;
  private final int depth;

  /** A position needs a new leaf each time that one is expanded, and is analysed only once. */
  private final Map<BookKey, List<Edge>> analyses = new ConcurrentHashMap<>();

  BookSearch(Engine engine, int depth) {
    this.engine = engine;
    this.depth = depth;
  }

  /** A new position, with its best move as the leaf. */
  BookEntry newEntry(BookKey key, Cancellation stop) throws InterruptedException {
    Position position = key.position();
    if (position.isOver()) {
      int margin = position.margin(position.sideToMove(), engine.scoring());
      return new BookEntry(key, margin * BookScores.DISC, depth, List.of());
    }
    Edge best = edges(engine.search(position, limits(depth, stop)), stop).get(0);
    return new BookEntry(key, best.score(), depth, List.of(best));
  }

  /** The entry with the best of its moves that are not links as its only leaf, if it has any. */
  BookEntry withNextLeaf(BookEntry entry, BookTable table, Cancellation stop)
      throws InterruptedException {
    BookKey key = entry.key();
    List<Edge> analysis = analyses.get(key);
    if (analysis == null) {
      Limits limits = limits(Math.max(1, depth - ALTERNATIVES_REDUCTION), stop);
      analysis = edges(engine.analyze(key.position(), limits), stop);
      analyses.put(key, analysis);
    }
    // The search that chose the last leaf, which may have been deeper, found nothing better.
    int ceiling =
        entry.edges().stream()
            .filter(Edge::isScored)
            .mapToInt(Edge::score)
            .max()
            .orElse(entry.score());
    List<Edge> leaf =
        analysis.stream()
            .filter(edge -> !table.isScored(key.child(edge.move())))
            .limit(1)
            .map(edge -> edge.withScore(Math.min(edge.score(), ceiling)))
            .collect(Backports.toList());
    return entry
        .rescored(entry.score(), edge -> true)
        .merge(new BookEntry(key, entry.score(), entry.depth(), leaf));
  }

  private static Limits limits(int plies, Cancellation stop) {
    return Limits.depth(plies).withCancellation(stop);
  }

  private List<Edge> edges(SearchResult result, Cancellation stop) throws InterruptedException {
    ParallelJobs.throwIfStopped(Growth.NAME, stop);
    double best = result.score().discs();
    if (Math.abs(best) * BookScores.DISC > 2 * BookScores.MAX) {
      throw new IllegalArgumentException(
          engine + " gave a score of " + best + ", and a book needs discs: calibrate it");
    }
    List<Edge> edges = new ArrayList<>();
    for (ScoredMove move : result.moves()) {
      long score = Math.round(move.score().discs() * BookScores.DISC);
      int possible = (int) Math.max(-BookScores.MAX, Math.min(score, BookScores.MAX));
      edges.add(Edge.scored(BookKey.encode(move.move(), result.position()), possible));
    }
    return edges;
  }
}
