package io.github.othello4j.cli.game;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.book.OpeningBook;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.List;

/** Games with known features, for the tests of the terminal and the window. */
public final class Games {
  /** A tournament game that was a draw until White's h4 at move 58, and ended 33-31. */
  public static final String CLOSE =
      "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e6f3c1a3a4a5d1e2e1f6a6a7b6f1b2f7e7e8g4g5d7g6h5h6h7"
          + "g3f8g8g1c7d8a1a2c8a8b1b8b7h8g7h2h1h4g2h3";

  /** After White's last move Black must pass; then White has e3 and f6. */
  public static final String BLACK_STUCK = "d3c3b3b2f5d6d7a3a1c1";

  /** Black wins 55-9, with five passes on the way. */
  public static final String FIVE_PASSES =
      "c4e3f4c3f5g4e2f2b2b4g3c2a4g5d2a2c1h4h5c5b5d6e7g6e6a5c6h6g1e1f6c7d3g7a6b1b6e8b3a7a1d7g2h2"
          + "d1b7f8a3c8d8a8g8b8f1f3h7f7h8h3h1";

  /** Black takes every disc with its last move, g2. */
  public static final String WIPE_OUT = "c4c3e6f6g6d6b2f4d7e3e2d2g4f2e1c2g2";

  /** Ends 32-32. */
  public static final String DRAW =
      "c4c5d6c3b5d7f5c6b2d3e2c2b1e3c7e6f3f2e7b3a3f4f1b4a5f6g5e1d2g4h3b6a7b7b8f7f8g3h2c1d1c8e8a2"
          + "a1g6h7a4g7a6g2h1g1h6h5g8h8a8h4d8";

  private Games() {}

  /** A book of the one line f5 d6 c3, which has counts and no scores. */
  public static OpeningBook book() {
    return OpeningBook.ofGames(List.of(GameRecord.of(Game.parse("f5d6c3"))), 3, 1);
  }

  /** A player that follows a transcript, and off it plays the first legal move. */
  public static Player following(String transcript) {
    Game game = Game.parse(transcript);
    return Players.named("script", (position, random) -> next(game, position));
  }

  private static Move next(Game game, Position position) {
    int ply = game.positions().indexOf(position);
    boolean known = ply >= 0 && ply < game.moves().size();
    return known ? game.moves().get(ply) : position.legalMoves().get(0);
  }
}
