package io.github.othello4j.search.book;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.internal.book.BookScores;
import io.github.othello4j.search.internal.book.Edge;
import io.github.othello4j.search.internal.book.ResultCounts;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A move that a book knows: its score, the games in which it was played, or both. Immutable. */
public final class BookMove {
  private final Move move;
  private final int score;
  private final int depth;
  private final ResultCounts tally;

  BookMove(Move move, Edge edge, int depth) {
    this.move = move;
    this.score = edge.score();
    this.depth = depth;
    this.tally = edge.tally();
  }

  /** {@return the move, which is legal in the position that was looked up} */
  public Move move() {
    return move;
  }

  /** {@return the final margin in discs that the mover can expect; none if it has only games} */
  public OptionalDouble score() {
    return BookScores.toDiscs(score);
  }

  /** {@return the depth or level at which the position was searched, or 0 if that is unknown} */
  public int depth() {
    return depth;
  }

  /**
   * {@return in how many games it was played, those without a result included} Moves that are
   * mirror images, as the four first moves are, each report the games of them all.
   */
  public long games() {
    return tally.games();
  }

  /** {@return how many of those games the mover won} */
  public long wins() {
    return tally.wins();
  }

  /** {@return how many of those games were drawn} */
  public long draws() {
    return tally.draws();
  }

  /** {@return how many of those games the mover lost} */
  public long losses() {
    return tally.losses();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BookMove that
        && move.equals(that.move)
        && score == that.score
        && depth == that.depth
        && tally.equals(that.tally);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, score, depth, tally);
  }

  /** {@return such as {@code f5 +1.25} or {@code d6 (300 games)}, for people} */
  @Override
  public String toString() {
    OptionalDouble discs = score();
    return move
        + (discs.isPresent() ? String.format(Locale.ROOT, " %+.2f", discs.getAsDouble()) : "")
        + (games() == 0 ? "" : " (" + games() + (games() == 1 ? " game)" : " games)"));
  }
}
