package io.github.othello4j.search;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.internal.PvLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A legal move, its score and the play expected to follow. Immutable. */
public final class ScoredMove {
  private final PvLine source;
  private final List<Move> line;
  private final Score score;

  ScoredMove(PvLine line) {
    this.source = line;
    this.line = List.copyOf(line.moves());
    this.score = new Score(line);
  }

  /** {@return the move} */
  public Move move() {
    return line.get(0);
  }

  /** {@return what the move is worth to the side that makes it} */
  public Score score() {
    return score;
  }

  /**
   * {@return the move and the best play after it, passes included} The line of an exact score runs
   * to the end of the game, unless a limit cut it short.
   */
  public List<Move> line() {
    return line;
  }

  /**
   * {@return the move before this one, scored for its own side with this one as the reply} That
   * scores a single move by a search of the position after it.
   *
   * @param move what the other side had played; it is not checked
   */
  public ScoredMove precededBy(Move move) {
    return new ScoredMove(source.after(move));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScoredMove that && line.equals(that.line) && score.equals(that.score);
  }

  @Override
  public int hashCode() {
    return 31 * line.hashCode() + score.hashCode();
  }

  /** {@return the move and its score, such as {@code f5 +1.25}} */
  @Override
  public String toString() {
    return move() + " " + score;
  }
}
