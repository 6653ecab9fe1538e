package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import java.util.List;

/** Finds a leaf by a short search, and scores it so that its position keeps its value. */
final class LeafEstimator {
  /** For a leaf that is its position's best move, and so will be played. */
  private static final Limits BEST = Limits.depth(8);

  private static final Limits WORSE = Limits.depth(4);

  private final Engine engine = Engine.create();
  private final BookTable table;

  LeafEstimator(BookTable table) {
    this.table = table;
  }

  /** The entry must have a move that is not among its links. */
  Edge estimate(BookEntry entry, List<Edge> links) {
    Position position = entry.key().position();
    boolean best = links.stream().allMatch(link -> link.score() < entry.score());
    for (ScoredMove scored : engine.analyze(position, best ? BEST : WORSE).moves()) {
      int move = BookKey.encode(scored.move(), position);
      if (!table.isScored(entry.key().child(move))) {
        // A disc below the best link, so that a short search's move never ties with the book's.
        long worse =
            Math.min(
                Math.round(scored.score().discs() * BookScores.DISC),
                entry.score() - BookScores.DISC);
        return Edge.scored(move, best ? entry.score() : (int) Math.max(worse, -BookScores.MAX));
      }
    }
    throw new IllegalStateException("the search gave no move beside the links in " + position);
  }
}
