package io.github.othello4j.search.internal.book;

/** Games in which a move was played, and the mover's results in those that have one. */
public record ResultCounts(long games, long wins, long draws, long losses) {
  static final ResultCounts NONE = new ResultCounts(0, 0, 0, 0);

  ResultCounts plus(ResultCounts other) {
    return new ResultCounts(
        games + other.games, wins + other.wins, draws + other.draws, losses + other.losses);
  }
}
