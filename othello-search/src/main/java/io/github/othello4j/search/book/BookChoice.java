package io.github.othello4j.search.book;

import io.github.othello4j.core.internal.SplitMix;
import io.github.othello4j.search.internal.WeightedChoice;
import io.github.othello4j.search.internal.book.BookEntry;
import io.github.othello4j.search.internal.book.BookKey;
import io.github.othello4j.search.internal.book.BookScores;
import io.github.othello4j.search.internal.book.Edge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Draws one of a position's book moves, which are given best first. */
final class BookChoice {
  private BookChoice() {}

  static Optional<Edge> draw(BookEntry entry, List<Edge> moves, double allowed, SplitMix random) {
    // Without the position's own score, a move that transposes into the book may be the worst.
    if (entry.isScored() && moves.stream().anyMatch(Edge::isScored)) {
      return byLoss(moves, entry.score(), allowed, random);
    }
    List<Edge> played = new ArrayList<>(moves);
    played.removeIf(edge -> edge.tally().games() == 0);
    return played.isEmpty() ? Optional.empty() : Optional.of(byGames(played, entry.key(), random));
  }

  /** Nothing if the position's score says that a move which the book lacks is too much better. */
  private static Optional<Edge> byLoss(
      List<Edge> moves, int score, double allowed, SplitMix random) {
    int best = Math.max(score, moves.get(0).score());
    double[] losses =
        moves.stream()
            .filter(Edge::isScored)
            .mapToDouble(edge -> BookScores.loss(edge.score(), best))
            .toArray();
    return losses[0] > allowed
        ? Optional.empty()
        : Optional.of(moves.get(WeightedChoice.byLoss(losses, allowed, random)));
  }

  /** Mirror images each report the games of them all, so they split those between them. */
  private static Edge byGames(List<Edge> moves, BookKey key, SplitMix random) {
    List<BookKey> children = new ArrayList<>();
    moves.forEach(edge -> children.add(key.child(edge.move())));
    double[] weights = new double[moves.size()];
    for (int i = 0; i < weights.length; i++) {
      double games = (double) moves.get(i).tally().games();
      weights[i] = games / Collections.frequency(children, children.get(i));
    }
    return moves.get(WeightedChoice.byWeight(weights, random));
  }
}
