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

  BookOutput open(BookOutput.Format format) throws IOException {
    return new BookOutput(output, format);
  }
}
