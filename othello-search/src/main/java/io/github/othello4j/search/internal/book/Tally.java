package io.github.othello4j.search.internal.book;

/** Games in which a move was played, and the mover's results in those that have one. */
public record Tally(long games, long wins, long draws, long losses) {
  static final Tally NONE = new Tally(0, 0, 0, 0);

  Tally plus(Tally other) {
    return new Tally(
        games + other.games, wins + other.wins, draws + other.draws, losses + other.losses);
  }
}
