package io.github.othello4j.search.puzzle;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An endgame in which the side to move is to play and win. At each of its turns in the solution one
 * move wins and every other loses, so {@code engine.solve} refutes any wrong move. A {@link
 * PuzzleFinder} makes them. Immutable.
 */
public final class Puzzle {
  private final Position position;
  private final List<Move> solution;
  private final GameRecord record;

  Puzzle(Position position, List<Move> solution, Map<Move, Integer> moveScores) {
    this.position = position;
    this.solution = List.copyOf(solution);
    this.record = GameRecord.of(Game.from(position)).withMoveScores(moveScores);
  }

  /** {@return the position to solve, which has at least three legal moves} */
  public Position position() {
    return position;
  }

  /**
   * {@return the winning moves and the best replies between them, passes included} It ends with the
   * last choice at which one move wins and every other loses, which may be before the game ends.
   */
  public List<Move> solution() {
    return solution;
  }

  /** {@return by how many discs the side to move wins with perfect play} */
  public int score() {
    return record.solvedScore().getAsInt();
  }

  /** {@return the position with the exact score of every move, to be written as OBF} */
  public GameRecord record() {
    return record;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that
        && record.equals(that.record)
        && solution.equals(that.solution);
  }

  @Override
  public int hashCode() {
    return position.hashCode();
  }

  /** {@return the position and the solution, for people; the form may change} */
  @Override
  public String toString() {
    return position + " " + solution;
  }
}
