package io.github.othello4j.search.puzzle;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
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

  /**
   * {@return the rating at which half of the players are predicted to find the whole solution} The
   * ends of the model's range also stand for anything easier or harder. Only the ordinary game on
   * 8×8 has a difficulty.
   *
   * @param engine whose evaluator judges the moves for the model
   * @param model such as {@link HumanModel#bundled()}, whose ratings are the French federation's
   * @throws CancellationException if the thread is interrupted
   * @throws EvaluatorException if the evaluator fails
   */
  public OptionalInt difficulty(Engine engine, HumanModel model) {
    if (!position.shape().equals(BoardShape.STANDARD)) {
      return OptionalInt.empty();
    }
    int min = model.minRating();
    int max = model.maxRating();
    // About a hundredth of the range, since the prediction is no finer.
    int step = (int) Math.pow(10, Math.floor(Math.log10(Math.max(1, (max - min) / 100))));
    int low = 0;
    int high = (max - min) / step;
    while (low < high) {
      int middle = (low + high) / 2;
      if (chanceOfSolving(engine, model, min + middle * step) >= 0.5) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return OptionalInt.of(min + low * step);
  }

  private double chanceOfSolving(Engine engine, HumanModel model, int rating) {
    double chance = 1;
    Position at = position;
    for (Move move : solution) {
      if (at.sideToMove() == position.sideToMove()) {
        chance *= model.chanceOfBest(engine, at, move, rating);
      }
      at = at.play(move);
    }
    return chance;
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
