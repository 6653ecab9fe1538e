package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code othello book export}. */
@Command(
    name = "export",
    description = "Write a book in Edax's format, which holds scores in whole discs and no games.",
    footer = "  othello book export bundled -o book.dat")
final class ExportCommand extends BaseCommand {
  @Parameters(
      paramLabel = "BOOK",
      description = "A file of this program, Edax or Egaroucid, or bundled.")
  private String source = "";

  @Mixin private OutputOption output = new OutputOption();

  @Override
  public Integer call() throws IOException {
    try (BookOutput target = output.open(BookOutput.Format.EDAX)) {
      OpeningBook book = BookOption.load(source);
      if (book.scoredSize() == 0) {
        throw new IllegalArgumentException(source + " has no scores, and Edax's format no games");
      }
      target.replace(book, err());
      printLine(
          "Wrote %d of %d positions to %s, with scores in whole discs and without games.",
          book.scoredSize(), book.size(), target.file());
    }
    return 0;
  }
}
