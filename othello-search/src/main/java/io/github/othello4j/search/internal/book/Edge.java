package io.github.othello4j.search.internal.book;

/** A move of a {@link BookKey}, with its score, its games or both. */
public record Edge(int move, int score, ResultCounts tally) {
  static Edge scored(int move, int score) {
    return new Edge(move, score, ResultCounts.NONE);
  }

  public boolean isScored() {
    return score != BookScores.NONE;
  }

  boolean isEmpty() {
    return !isScored() && tally.games() == 0;
  }

  Edge withScore(int newScore) {
    return new Edge(move, newScore, tally);
  }

  /** The games of both, and this edge's score if it has one. */
  Edge merge(Edge other) {
    return new Edge(move, isScored() ? score : other.score, tally.plus(other.tally));
  }
}
