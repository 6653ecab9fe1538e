package io.github.othello4j.search.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to review games: how far to look, and from where to solve. Immutable and thread-safe, so
 * several threads can each review a game with one.
 *
 * <pre>{@code
 * Review review = Reviewer.of(engine).withSolveFrom(18).review(game);
 * }</pre>
 */
public final class Reviewer {
  private static final Limits USUAL_LIMITS = Limits.depth(8);
  private static final int USUAL_SOLVE_FROM = 20;

  private final Engine engine;
  private final Limits limits;
  private final int solveFrom;

  private Reviewer(Engine engine, Limits limits, int solveFrom) {
    this.engine = Objects.requireNonNull(engine, "engine");
    this.limits = limits;
    this.solveFrom = solveFrom;
  }

  /**
   * {@return a reviewer that looks 8 moves ahead, and solves from 20 empty squares}
   *
   * @param engine what judges the moves
   */
  public static Reviewer of(Engine engine) {
    return new Reviewer(engine, USUAL_LIMITS, USUAL_SOLVE_FROM);
  }

  /**
   * {@return this reviewer with other limits for each search} A move takes one search, or up to two
   * solves. If time or nodes end a solve, the move is judged by a search after all.
   *
   * @param limits in place of depth 8
   */
  public Reviewer withLimits(Limits limits) {
    return new Reviewer(engine, limits.withAtLeastOnePly(), solveFrom);
  }

  /**
   * {@return this reviewer with another horizon for exact solving}
   *
   * @param empties the most empty squares at which to solve; 0 for none
   * @throws IllegalArgumentException if it is outside 0 to 64
   */
  public Reviewer withSolveFrom(int empties) {
    return new Reviewer(engine, limits, Checks.inRange("empties to solve from", empties, 0, 64));
  }

  /**
   * {@return the review of a game} Cancellation or interruption ends it with the moves done so far.
   *
   * @param game finished or not
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Review review(Game game) {
    return review(game, move -> {});
  }

  /**
   * {@return the review of a game, after reporting each move in order}
   *
   * @param game finished or not
   * @param listener called on this thread; what it throws ends the review
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Review review(Game game, Consumer<ReviewedMove> listener) {
    Objects.requireNonNull(listener, "listener");
    List<ReviewedMove> reviewed = new ArrayList<>();
    Position position = game.start();
    for (Move move : game.moves()) {
      ReviewedMove entry = reviewMove(position, move).orElse(null);
      if (entry == null) {
        break;
      }
      reviewed.add(entry);
      listener.accept(entry);
      position = position.play(move);
    }
    return new Review(game, reviewed);
  }

  /**
   * {@return the review of one move, or nothing if it was cancelled or interrupted}
   *
   * @param position the one before the move
   * @param move a legal move
   * @throws IllegalMoveException if it is not
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public Optional<ReviewedMove> reviewMove(Position position, Move move) {
    Position next = position.play(move);
    ReviewedMove solved = position.emptyCount() <= solveFrom ? solve(position, move, next) : null;
    if (solved != null) {
      return Optional.of(solved);
    }
    SearchResult analysis = engine.analyze(position, limits);
    StopReason reason = analysis.stopReason();
    return reason == StopReason.CANCELLED || reason == StopReason.INTERRUPTED
        ? Optional.empty()
        : Optional.of(ReviewedMove.among(analysis, move));
  }

  /**
   * Solves the best and the played move alone, as solving all takes 3 to 7 times the nodes of the
   * best. Null if a limit comes first.
   */
  private @Nullable ReviewedMove solve(Position position, Move move, Position next) {
    if (next.isOver()) {
      SearchResult all = engine.analyze(position, limits.withSolveFrom(64));
      return isFinished(all) ? ReviewedMove.among(all, move) : null;
    }
    SearchResult best = engine.solve(position, limits);
    if (!isFinished(best)) {
      return null;
    }
    if (best.bestMove().equals(move)) {
      return ReviewedMove.among(best, move);
    }
    SearchResult reply = engine.solve(next, limits);
    return isFinished(reply) ? ReviewedMove.answered(best, move, reply) : null;
  }

  private static boolean isFinished(SearchResult result) {
    return result.stopReason() == StopReason.SOLVED;
  }
}
