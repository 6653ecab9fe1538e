package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.book.BookGrower;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Playing from an opening book, and growing one. */
final class Books {
  private Books() {}

  static Move move(Engine engine, Position position, Limits limits, long seed) {
    // @start region=book
    OpeningBook book = OpeningBook.bundled(); // or OpeningBook.load(file)
    Optional<Move> known = book.chooseVaried(position, 2.5, seed);
    Move move = known.orElseGet(() -> engine.search(position, limits).bestMove());
    // @end
    return move;
  }

  static void grow(Path file, int depth, int positions) throws IOException, InterruptedException {
    // @start region=grow
    BookGrower grower = BookGrower.builder().depth(depth).threads(2).build();
    grower.grow(OpeningBook.empty(), positions).save(file);
    // @end
  }
}
