package io.github.othello4j.cli.gui;

import io.github.othello4j.cli.review.MoveText;
import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.search.book.OpeningBook;
import java.util.List;

/** The name of a game's opening, and where it left the book. Either may be empty. */
record OpeningText(String name, String book) {
  static OpeningText of(Game game, OpeningBook book) {
    String name = OpeningBook.openingName(game).orElse("");
    if (book.moves(game.start()).isEmpty()) {
      return new OpeningText(name, "");
    }
    int left = book.movesInBook(game);
    List<Move> moves = game.moves();
    return new OpeningText(
        name,
        left == moves.size()
            ? "In the book"
            : MoveText.leftBook(game, game.positions().get(left), moves.get(left)));
  }
}
