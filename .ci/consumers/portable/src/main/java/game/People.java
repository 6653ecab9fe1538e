package game;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.play.Level;
import io.github.othello4j.search.play.Review;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Uses the model of human play, which is in the jar but not in a page's module. */
final class People {
  private People() {}

  static void use(Engine engine) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    HumanModel.bundled().save(file);
    HumanModel model = HumanModel.load(new ByteArrayInputStream(file.toByteArray()));
    Level level = Level.of(12).withModel(model);
    Game game = Game.initial();
    while (!game.position().isOver()) {
      Position position = game.position();
      game =
          game.play(
              position.sideToMove() == Side.BLACK
                  ? model.choose(engine, position, 1400, 7)
                  : level.choose(engine, position, 7));
    }
    System.out.println("rating 1400 against level 12: " + game);
    System.out.println("chances: " + model.probabilities(engine, game.positions().get(20), 1400));
    Review review = Review.of(engine, game, Limits.depth(2));
    System.out.println("rated: " + review.rating(Side.BLACK));
    System.out.println("best found: " + review.chanceOfBest(review.moves().get(20), 1400));
  }
}
