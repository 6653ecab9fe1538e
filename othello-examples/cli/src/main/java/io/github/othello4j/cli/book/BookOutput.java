package io.github.othello4j.cli.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.output.Backups;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.io.SafeFiles;
import io.github.othello4j.search.book.OpeningBook;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file that a command writes a book to. It is locked against other commands until closed. */
final class BookOutput implements Closeable {
  /** Each replaces only a file of its own format. */
  enum Format {
    OWN("O4J-BOOK", "othello4j"),
    EDAX("XADEKOOB", "Edax");

    private final String magic;
    private final String program;

    Format(String magic, String program) {
      this.magic = magic;
      this.program = program;
    }
  }

  private final Path file;
  private final Format format;
  private final Closeable lock;

  /** Call it before the work begins, and before reading any book: that may be this file. */
  BookOutput(Path file, Format format) throws IOException {
    this.file = file;
    this.format = format;
    if (file.toString().equals(BookOption.BUNDLED)) {
      throw new IOException(
          "the bundled book cannot be changed; copy it with"
              + " 'othello book import bundled -o mine.book'");
    }
    OutputFiles.checkWritable(file);
    if (exists()) {
      checkFormat();
    }
    lock = SafeFiles.lock(file);
  }

  Path file() {
    return file;
  }

  /** Whether the file already holds something. */
  boolean exists() throws IOException {
    return Files.isRegularFile(file) && Files.size(file) > 0;
  }

  private void checkFormat() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      if (!format.magic.equals(new String(in.readNBytes(format.magic.length()), US_ASCII))) {
        throw new IOException(
            file + " is not a book in the format of " + format.program + ", so it is not replaced");
      }
    }
  }

  /** Writes a book, and keeps the old file if that has searched work which the book lacks. */
  void replace(OpeningBook book, PrintWriter err) throws IOException {
    if (exists()) {
      Backups.replace(file, () -> overwrite(book), old -> addsTo(book, old), err);
    } else {
      overwrite(book);
    }
  }

  private void overwrite(OpeningBook book) throws IOException {
    if (format == Format.EDAX) {
      book.exportEdax(file);
    } else {
      book.save(file);
    }
  }

  void report(OpeningBook book, PrintWriter out) {
    out.println("Wrote " + book + " to " + file + ".");
  }

  /** A damaged file may hold anything. */
  private static boolean addsTo(OpeningBook book, Path old) {
    try {
      OpeningBook earlier = OpeningBook.load(old);
      return !book.hasScoresOf(earlier);
    } catch (IOException damaged) {
      return true;
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
