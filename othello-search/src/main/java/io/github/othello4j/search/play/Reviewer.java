package io.github.othello4j.search.play;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.IllegalMoveException;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Checks;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to review games: how far to look, from where to solve, and with which book. Immutable and
 * thread-safe, so several threads can each review a game with one.
 *
 * <pre>{@code
 * Review review = Reviewer.of(engine).withSolveFrom(18).review(game);
 * }</pre>
 */
public final class Reviewer {
  private static final Limits USUAL_LIMITS = Limits.depth(8);
  private static final int USUAL_SOLVE_FROM = 20;

  private static final int USUAL_SELECTIVE_FROM = 24;

  /** At 24 empty squares its mean error is a tenth of a disc; at 70% it is nearly a disc. */
  private static final int USUAL_CONFIDENCE = 90;

  /** From where to solve exactly, and from where before that at a confidence. */
  private record Horizons(int exact, int selective, int confidence) {}

  /** What rates the players. A null model stands for the bundled one, which is loaded on use. */
  record Rater(@Nullable HumanModel chosen, Engine reviewers) {
    HumanModel model() {
      return chosen == null ? HumanModel.bundled() : chosen;
    }

    /**
     * The bundled model's ratings hold only with the network that it was fitted with, which a
     * WebAssembly module need not hold.
     */
    Engine engine() {
      return chosen != null || Platform.isTeaVm() ? reviewers : Engine.create();
    }
  }

  private final Engine engine;
  private final Rater rater;
  private final Limits limits;
  private final Horizons horizons;
  private final OpeningBook book;

  private Reviewer(Engine engine, Limits limits, Horizons horizons, OpeningBook book, Rater rater) {
    this.rater = rater;
    this.engine = Objects.requireNonNull(engine, "engine");
    this.limits = limits.withAtLeastOnePly();
    this.horizons = horizons;
    this.book = Objects.requireNonNull(book, "book");
  }

  /**
   * {@return a reviewer that looks 8 moves ahead, solves selectively from 24 empty squares and
   * exactly from 20, and has no book}
   *
   * @param engine what judges the moves
   */
  public static Reviewer of(Engine engine) {
    return new Reviewer(
        engine,
        USUAL_LIMITS,
        new Horizons(USUAL_SOLVE_FROM, USUAL_SELECTIVE_FROM, USUAL_CONFIDENCE),
        OpeningBook.empty(),
        new Rater(null, engine));
  }

  /**
   * {@return this reviewer with other limits for each search} A move takes one search, or up to two
   * solves. If time or nodes end a solve, the move is judged by a search after all.
   *
   * @param limits in place of depth 8
   */
  public Reviewer withLimits(Limits limits) {
    return new Reviewer(engine, limits, horizons, book, rater);
  }

  /**
   * {@return this reviewer with another horizon for exact solving}
   *
   * @param empties the most empty squares at which to solve; 0 for none
   * @throws IllegalArgumentException if it is outside 0 to 64
   */
  public Reviewer withSolveFrom(int empties) {
    Checks.inRange("empties to solve from", empties, 0, 64);
    return new Reviewer(
        engine,
        limits,
        new Horizons(empties, horizons.selective(), horizons.confidence()),
        book,
        rater);
  }

  /**
   * {@return this reviewer with selective solving until its horizon for exact solving}
   *
   * @param empties the most empty squares at which to solve selectively; 0 for none
   * @throws IllegalArgumentException if it is outside 0 to 64
   */
  public Reviewer withSelectiveFrom(int empties) {
    Checks.inRange("empties to solve selectively from", empties, 0, 64);
    return new Reviewer(
        engine,
        limits,
        new Horizons(horizons.exact(), empties, horizons.confidence()),
        book,
        rater);
  }

  /**
   * {@return this reviewer with another confidence for its selective solves}
   *
   * @param percent as for {@link Limits#withConfidence}; by default 90
   * @throws IllegalArgumentException if it is outside 1 to 100
   */
  public Reviewer withConfidence(int percent) {
    Checks.inRange("confidence in percent", percent, 1, 100);
    return new Reviewer(
        engine, limits, new Horizons(horizons.exact(), horizons.selective(), percent), book, rater);
  }

  /**
   * {@return this reviewer with a book, for {@link Review#leftBook()}} Scores still come from
   * searches.
   *
   * @param book such as {@link OpeningBook#bundled()}
   */
  public Reviewer withBook(OpeningBook book) {
    return new Reviewer(engine, limits, horizons, book, rater);
  }

  /**
   * {@return this reviewer with another model, for {@link Review#rating} and {@link
   * Review#chanceOfBest}}
   *
   * @param model one that was fitted with this reviewer's evaluator. By default {@link
   *     HumanModel#bundled()} rates with the bundled network, whatever judges the moves
   */
  public Reviewer withModel(HumanModel model) {
    Rater other = new Rater(Objects.requireNonNull(model, "model"), engine);
    return new Reviewer(engine, limits, horizons, book, other);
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
    return new Review(game, reviewed, book, rater);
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
    boolean inReach = position.emptyCount() <= Math.max(horizons.exact(), horizons.selective());
    ReviewedMove solved = inReach ? solve(position, move, next) : null;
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
      SearchResult all = engine.analyze(position, solving(position));
      return isFinished(all) ? ReviewedMove.among(all, move) : null;
    }
    SearchResult best = engine.search(position, solving(position));
    if (!isFinished(best)) {
      return null;
    }
    if (best.bestMove().equals(move)) {
      return ReviewedMove.among(best, move);
    }
    SearchResult reply = engine.search(next, solving(next));
    return isFinished(reply) ? ReviewedMove.answered(best, move, reply) : null;
  }

  private Limits solving(Position position) {
    int percent = position.emptyCount() <= horizons.exact() ? 100 : horizons.confidence();
    return limits.withSolveFrom(64).withConfidence(percent);
  }

  private static boolean isFinished(SearchResult solve) {
    return solve.stopReason() == StopReason.SOLVED || solve.stopReason() == StopReason.DEPTH;
  }
}
