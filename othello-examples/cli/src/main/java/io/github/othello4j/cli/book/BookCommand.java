package io.github.othello4j.cli.book;

import io.github.othello4j.cli.command.BaseCommand;
import picocli.CommandLine.Command;

/** {@code othello book}. */
@Command(
    name = "book",
    description = "Show, grow, merge and convert opening books.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      ShowCommand.class,
      GrowCommand.class,
      GamesCommand.class,
      MergeCommand.class,
      ImportCommand.class,
      ExportCommand.class
    },
    footer = {"  othello book show f5d6", "  othello book grow mine.book --positions 5000"})
public final class BookCommand extends BaseCommand {
  BookCommand() {}

  @Override
  public Integer call() {
    throw usageError("name a command: show, grow, games, merge, import or export");
  }
}
