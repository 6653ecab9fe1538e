package io.github.othello4j.cli.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** The formats that the commands write. Each replaces only a file of its own format. */
enum BookOutput {
  OWN("O4J-BOOK", "othello4j"),
  EDAX("XADEKOOB", "Edax");

  private final String magic;
  private final String program;

  BookOutput(String magic, String program) {
    this.magic = magic;
    this.program = program;
  }

  /** Call it before the work begins. Returns whether the file already holds something. */
  boolean check(Path file) throws IOException {
    if (file.toString().equals(BookOption.BUNDLED)) {
      throw new IOException(
          "the bundled book cannot be changed; copy it with"
              + " 'othello book import bundled -o mine.book'");
    }
    OutputFiles.checkWritable(file);
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (!magic.equals(new String(in.readNBytes(magic.length()), US_ASCII))) {
        throw new IOException(
            file + " is not a book in the format of " + program + ", so it is not replaced");
      }
    }
    return true;
  }

  /** Saves a book in this program's format, and says so. */
  static void save(OpeningBook book, Path file, PrintWriter out) throws IOException {
    book.save(file);
    out.println("Wrote " + book + " to " + file + ".");
  }
}
