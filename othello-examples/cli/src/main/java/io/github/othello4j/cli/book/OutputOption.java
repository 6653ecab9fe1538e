package io.github.othello4j.cli.book;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The mixin for the book that a command writes. */
final class OutputOption {
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The book to write.")
  private Path output;

  /** The file, once it is known to be safe to write in a format. */
  Path checked(BookOutput format) throws IOException {
    format.check(output);
    return output;
  }
}
