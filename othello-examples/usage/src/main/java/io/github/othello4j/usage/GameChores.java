package io.github.othello4j.usage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import java.util.List;

/** What most games need besides a search: highlights, a handicap, undo and saving. */
final class GameChores {
  private GameChores() {}

  record Highlights(List<Square> flipped, List<Square> stable, Game undone) {}

  static Highlights handicapGame(Move move) {
    // @start region=chores
    Game game = Game.from(Position.initial().withHandicap(Side.BLACK, 2)); // a1 and h8
    List<Square> flipped = game.position().flippedSquares(move);
    game = game.play(move);
    List<Square> stable = game.position().stableSquares(Side.BLACK);
    game = game.takeBack(Side.BLACK).orElse(game); // across replies and passes
    // @end
    return new Highlights(flipped, stable, game);
  }

  static Game saveAndLoad(Game game, int level, long seed) throws JsonProcessingException {
    // @start region=saving
    record Saved(String moves, int level, long seed) {}

    ObjectMapper mapper = new ObjectMapper();
    String json = mapper.writeValueAsString(new Saved(game.transcript(), level, seed));
    Game loaded = Game.parse(mapper.readValue(json, Saved.class).moves()).passIfForced();
    // @end
    return loaded;
  }
}
