package io.github.othello4j.usage;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.check.EvaluatorCheck;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.RatingEstimate;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import io.github.othello4j.search.play.ReviewedMove;
import io.github.othello4j.search.play.Reviewer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game's opponent: a level, a rating, a clock and a review. */
final class Opponent {
  private Opponent() {}

  static Game reply(Engine engine, Game game, long seed) {
    // @start region=level
    Level level = Level.of(12);
    game = game.play(level.choose(engine, game.position(), seed));
    // @end
    return game;
  }

  static String likeAPerson(Engine engine, Game game, Position position, long seed) {
    // @start region=rating
    HumanModel model = HumanModel.bundled();
    Map<Move, Double> chances = model.probabilities(engine, position, 1400);
    Move move = model.choose(engine, position, 1400, seed);
    RatingEstimate you = model.rate(engine, game, Side.BLACK); // and() adds more games
    // @end
    return move + " has the chance " + chances.get(move) + "; you: " + you;
  }

  static Move onTheClock(Engine engine, Position position, Duration remaining) {
    // @start region=clock
    Limits clock = Limits.clock(remaining, Duration.ofMillis(100));
    Move move = engine.search(position, clock).bestMove();
    // @end
    return move;
  }

  static List<String> mistakes(Engine engine, Game game) {
    List<String> notes = new ArrayList<>();
    // @start region=review
    Review review = Review.of(engine, game);
    for (ReviewedMove mistake : review.mistakes(Side.BLACK, 4)) {
      notes.add(mistake.played() + ", but there was " + mistake.best());
    }
    // @end
    return notes;
  }

  static Review thoroughReview(Engine engine, Game game) {
    // @start region=reviewer
    Reviewer reviewer = Reviewer.of(engine).withBook(OpeningBook.bundled());
    Review review = reviewer.review(game);
    // @end
    return review;
  }

  static void check(Evaluator evaluator) {
    // @start region=check
    EvaluatorCheck.of(evaluator).assertPassed();
    // @end
  }
}
