package io.github.othello4j.search.play;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * What each move of a game lost against the best. Immutable.
 *
 * <pre>{@code
 * Review review = Review.of(engine, game);
 * double discs = review.totalLoss(Side.BLACK);
 * }</pre>
 *
 * <p>No loss is negative. Where scores are exact, the losses add up to the change in score. The
 * factories here are quick enough for a phone; a {@link Reviewer} looks further.
 */
public final class Review {
  private static final Limits USUAL = Limits.depth(8).withSolveFrom(16);

  private final Game game;
  private final List<ReviewedMove> moves;
  private final int inBook;
  private final Reviewer.Rater rater;

  Review(Game game, List<ReviewedMove> moves, OpeningBook book, Reviewer.Rater rater) {
    this.rater = rater;
    this.inBook = book.moves(game.start()).isEmpty() ? Integer.MAX_VALUE : book.movesInBook(game);
    this.game = game;
    this.moves = List.copyOf(moves);
  }

  /**
   * {@return a review at depth 8 that is exact from 16 empty squares}
   *
   * @param engine what judges the moves
   * @param game finished or not
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public static Review of(Engine engine, Game game) {
    return of(engine, game, USUAL);
  }

  /**
   * {@return a review within limits} Cancellation or interruption ends it with the moves done so
   * far; see {@link #isComplete()}.
   *
   * @param engine what judges the moves
   * @param game finished or not
   * @param limits for each move; {@link Limits#withSolveFrom} says from where it is exact
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public static Review of(Engine engine, Game game, Limits limits) {
    return of(engine, game, limits, move -> {});
  }

  /**
   * {@return a review within limits, after reporting each move in order}
   *
   * @param engine what judges the moves
   * @param game finished or not
   * @param limits as for {@link #of(Engine, Game, Limits)}
   * @param listener called on this thread; what it throws ends the review
   * @throws EvaluatorException if the evaluator fails, or does not know the board
   */
  public static Review of(
      Engine engine, Game game, Limits limits, Consumer<ReviewedMove> listener) {
    return Reviewer.of(engine)
        .withSolveFrom(0)
        .withSelectiveFrom(0)
        .withLimits(limits)
        .review(game, listener);
  }

  /** {@return the game that was reviewed} */
  public Game game() {
    return game;
  }

  /** {@return an entry for each of {@link Game#moves()}, passes included; unmodifiable} */
  public List<ReviewedMove> moves() {
    return moves;
  }

  /** {@return the {@linkplain OpeningBook#openingName(Game) name} of the game's opening} */
  public Optional<String> opening() {
    return OpeningBook.openingName(game);
  }

  /**
   * {@return the first move that is not in the {@linkplain Reviewer#withBook reviewer's book}}
   * There is none if the game stayed in the book, or did not start in one.
   */
  public Optional<ReviewedMove> leftBook() {
    return inBook < moves.size() ? Optional.of(moves.get(inBook)) : Optional.empty();
  }

  /**
   * {@return the last move that {@linkplain ReviewedMove#changesOutcome() changed the outcome},
   * however little it lost} There is none unless the review is complete, and exact from that move
   * on.
   */
  public Optional<ReviewedMove> decidingMove() {
    for (int at = moves.size() - 1; isComplete() && at >= 0 && moves.get(at).isExact(); at--) {
      if (moves.get(at).changesOutcome()) {
        return Optional.of(moves.get(at));
      }
    }
    return Optional.empty();
  }

  /** {@return false if the review was cancelled or interrupted, and so lacks the last moves} */
  public boolean isComplete() {
    return moves.size() == game.moves().size();
  }

  /**
   * {@return the sum of a player's losses, in discs}
   *
   * @param side either side
   */
  public double totalLoss(Side side) {
    return Math.round(100 * choicesOf(side).stream().mapToDouble(ReviewedMove::loss).sum()) / 100.0;
  }

  /**
   * {@return a player's mean loss for each disc placed, in discs; 0 if there was none}
   *
   * @param side either side
   */
  public double meanLoss(Side side) {
    return totalLoss(side) / Math.max(1, choicesOf(side).size());
  }

  /**
   * {@return a player's moves that lost at least so much, in the order of play}
   *
   * @param side either side
   * @param discs the least loss that counts
   */
  public List<ReviewedMove> mistakes(Side side, double discs) {
    return choicesOf(side).stream()
        .filter(move -> move.loss() >= discs)
        .collect(Backports.toList());
  }

  /**
   * {@return what a side's moves say of its player's rating; nothing unless the game is the
   * ordinary one on 8×8} Each call {@linkplain HumanModel#rate searches} anew, for some 30 ms.
   *
   * @param side either side
   * @throws CancellationException if the thread is interrupted
   */
  public Optional<RatingEstimate> rating(Side side) {
    return isOrdinary()
        ? Optional.of(rater.model().rate(rater.engine(), game, side))
        : Optional.empty();
  }

  /**
   * {@return {@linkplain HumanModel#chanceOfBest how often} a person of a rating finds a move's
   * {@link ReviewedMove#best()}; nothing unless the game is the ordinary one on 8×8}
   *
   * @param move one of this review's, such as a mistake
   * @param rating the player's own, or that of {@link #rating}
   * @throws IllegalArgumentException if the rating is outside the model's range
   * @throws CancellationException if the thread is interrupted
   */
  public OptionalDouble chanceOfBest(ReviewedMove move, int rating) {
    return isOrdinary()
        ? OptionalDouble.of(
            rater.model().chanceOfBest(rater.engine(), move.position(), move.best().move(), rating))
        : OptionalDouble.empty();
  }

  private boolean isOrdinary() {
    return game.start().shape().equals(BoardShape.STANDARD);
  }

  private List<ReviewedMove> choicesOf(Side side) {
    Objects.requireNonNull(side, "side");
    return moves.stream()
        .filter(m -> m.side() == side && !m.played().move().isPass())
        .collect(Backports.toList());
  }

  /** {@return the totals, for people; the form may change} */
  @Override
  public String toString() {
    return "Black lost " + totalLoss(Side.BLACK) + " discs, White " + totalLoss(Side.WHITE);
  }
}
