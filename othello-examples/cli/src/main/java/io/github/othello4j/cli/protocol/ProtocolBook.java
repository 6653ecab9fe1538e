package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.book.BookMove;
import io.github.othello4j.search.book.OpeningBook;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin for the book that a protocol's engine plays from. */
final class ProtocolBook {
  @Mixin private BookOption source = new BookOption();

  @Option(
      names = "--book-vary",
      paramLabel = "DISCS",
      description =
          "The most that a book move may lose in the first ten moves (default: "
              + BookOption.DEFAULT_LOSS
              + ").")
  private double allowedLoss = BookOption.DEFAULT_LOSS;

  @Option(
      names = "--book-seed",
      paramLabel = "N",
      description = "Repeat the choices among book moves.")
  private long seed = ThreadLocalRandom.current().nextLong();

  private OpeningBook book = OpeningBook.empty();

  /** Loads the book, if the user named one. */
  ProtocolBook open(BoardShape board) {
    if (!(allowedLoss >= 0)) {
      throw new IllegalArgumentException("--book-vary must be at least 0, not " + allowedLoss);
    }
    source.load(board).ifPresent(loaded -> book = loaded);
    return this;
  }

  List<BookMove> moves(Position position) {
    return book.moves(position);
  }

  /** Each call has a new seed, so that the games of one process differ. */
  Optional<BookMove> choose(Position position) {
    return book.chooseVaried(position, allowedLoss, seed++)
        .flatMap(move -> moves(position).stream().filter(m -> m.move().equals(move)).findAny());
  }
}
