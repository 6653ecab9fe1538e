package io.github.othello4j.search.internal.book;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.Symmetry;
import io.github.othello4j.core.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a book stores for a position. A link, which is a move to a scored position, needs no edge:
 * {@link BookTable#moves} finds it. Any other scored edge is a leaf.
 *
 * @param depth of the search that scored it; 0 if unknown
 */
public record BookEntry(BookKey key, int score, int depth, List<Edge> edges) {
  /** No search is deeper than a game, and Edax takes no higher level. */
  static final int MAX_DEPTH = 60;

  /**
   * The entry for a record of a file, in any orientation. Throws IllegalArgumentException if the
   * record is impossible.
   */
  static BookEntry checked(BookKey read, int score, int depth, List<Edge> edges) {
    Position position = read.position();
    BookScores.check(score);
    Symmetry symmetry = BookKey.symmetryOf(read.mover(), read.opponent(), read.board());
    List<Edge> turned = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      BookScores.check(edge.score());
      int number = Checks.inRange("a move's number", edge.move(), 0, BookKey.PASS);
      Move move = number == BookKey.PASS ? Move.PASS : Move.of(Square.ofIndex(number));
      if (!position.isLegal(move)) {
        throw new IllegalArgumentException("the move " + move + " is illegal");
      }
      mergeInto(
          turned,
          new Edge(
              BookKey.imageOfMove(number, symmetry, read.board()), edge.score(), edge.tally()));
    }
    int known = Math.max(0, Math.min(depth, MAX_DEPTH));
    return new BookEntry(BookKey.of(position), score, known, turned);
  }

  public boolean isScored() {
    return score != BookScores.NONE;
  }

  /** The games of both, and the scores of the deeper. At equal depth, this one's go first. */
  BookEntry merge(BookEntry other) {
    if (other.rank() > rank()) {
      return other.merge(this);
    }
    List<Edge> all = new ArrayList<>(edges);
    for (Edge edge : other.edges) {
      mergeInto(all, other.rank() == rank() ? edge : edge.withScore(BookScores.NONE));
    }
    return new BookEntry(key, score, depth, all);
  }

  /** This entry with another score, and without the scores of the edges that match. */
  BookEntry rescored(int newScore, Predicate<Edge> outdated) {
    List<Edge> kept = new ArrayList<>(edges.size());
    for (Edge edge : edges) {
      mergeInto(kept, outdated.test(edge) ? edge.withScore(BookScores.NONE) : edge);
    }
    return new BookEntry(key, newScore, depth, kept);
  }

  private int rank() {
    return isScored() ? depth : -1;
  }

  private static void mergeInto(List<Edge> edges, Edge edge) {
    for (int i = 0; i < edges.size(); i++) {
      if (edges.get(i).move() == edge.move()) {
        edges.set(i, edges.get(i).merge(edge));
        return;
      }
    }
    if (!edge.isEmpty()) {
      edges.add(edge);
    }
  }
}
