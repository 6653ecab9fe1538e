package io.github.othello4j.cli.options;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin for {@code --book}. */
public final class BookOption {
  /** The discs that an early book move may lose. At 2, too many games begin alike. */
  public static final double DEFAULT_LOSS = 2.5;

  /** The word that names the bundled book in place of a file. */
  public static final String BUNDLED = "bundled";

  @Option(
      names = "--book",
      paramLabel = "FILE|bundled",
      description = "An opening book of this program, Edax or Egaroucid.")
  private @Nullable String source;

  /** Creates the option, with no book. */
  public BookOption() {}

  /**
   * {@return the book that a word names}
   *
   * @param source {@code bundled}, or a file
   * @throws UncheckedIOException if it cannot be loaded
   */
  public static OpeningBook load(String source) {
    try {
      return source.equals(BUNDLED) ? OpeningBook.bundled() : OpeningBook.load(Path.of(source));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * {@return the book that a word names, with a warning if it is for another board}
   *
   * @param source {@code bundled}, or a file
   * @param board where it is to be used
   * @throws UncheckedIOException if it cannot be loaded
   */
  public static OpeningBook load(String source, BoardShape board) {
    OpeningBook book = load(source);
    if (!book.shape().equals(board)) {
      System.err.println(
          "othello: the book is for " + book.shape() + ", so it is not used on " + board);
    }
    return book;
  }

  /**
   * {@return the book, if the user named one, with a warning if it is for another board}
   *
   * @param board where it is to be used
   */
  public Optional<OpeningBook> load(BoardShape board) {
    return Optional.ofNullable(source).map(named -> load(named, board));
  }

  /** {@return the book, newly loaded, if the user named one} */
  public Optional<OpeningBook> load() {
    return Optional.ofNullable(source).map(BookOption::load);
  }
}
