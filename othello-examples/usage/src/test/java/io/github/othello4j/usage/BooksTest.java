package io.github.othello4j.usage;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Game;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.OpeningBook;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BooksTest {
  @Test
  void aGameGoesOnAfterTheBookEnds() {
    Engine engine = Engine.create();
    Game game = Game.initial();
    while (!game.position().isOver()) {
      game = game.play(Books.move(engine, game.position(), Limits.depth(1), 1));
    }
    assertThat(OpeningBook.bundled().movesInBook(game)).isBetween(2, game.moves().size() - 1);
  }

  @Test
  void aGrownBookIsSaved(@TempDir Path folder) throws Exception {
    Books.grow(folder.resolve("mine.book"), 2, 10);

    assertThat(OpeningBook.load(folder.resolve("mine.book")).size()).isGreaterThanOrEqualTo(10);
  }
}
