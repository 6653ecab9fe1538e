package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BookOption;
import io.github.othello4j.search.book.OpeningBook;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code othello book merge}. */
@Command(
    name = "merge",
    description = {
      "Join books into one.",
      "Games are added up. Of two scores the deeper search's counts, and at equal depth the earlier"
          + " book's."
    },
    footer = "  othello book merge bundled people.book -o both.book")
final class MergeCommand extends BaseCommand {
  @Parameters(
      paramLabel = "BOOK",
      arity = "2..*",
      description = "A file of this program, Edax or Egaroucid, or bundled.")
  private List<String> sources = new ArrayList<>();

  @Mixin private OutputOption output = new OutputOption();

  @Override
  public Integer call() throws IOException {
    try (BookOutput target = output.open(BookOutput.Format.OWN)) {
      OpeningBook all =
          sources.stream().map(BookOption::load).reduce(OpeningBook::merge).orElseThrow();
      target.replace(all, err());
      target.report(all, out());
    }
    return 0;
  }
}
