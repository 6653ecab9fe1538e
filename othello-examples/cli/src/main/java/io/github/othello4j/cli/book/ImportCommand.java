package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code othello book import}. */
@Command(
    name = "import",
    description = {
      "Rewrite a book of Edax or Egaroucid in this program's format, which can be grown.",
      "To play from one, this is not needed: --book reads them as they are."
    },
    footer = "  othello book import book.dat -o edax.book")
final class ImportCommand extends BaseCommand {
  @Parameters(paramLabel = "BOOK", description = "A .dat or .egbk3 file, or bundled.")
  private String source = "";

  @Mixin private OutputOption output = new OutputOption();

  @Override
  public Integer call() throws IOException {
    try (BookOutput target = output.open(BookOutput.Format.OWN)) {
      OpeningBook book = BookOption.load(source);
      target.replace(book, err());
      target.report(book, out());
    }
    return 0;
  }
}
