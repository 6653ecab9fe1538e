package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.command.BaseCommand;
import picocli.CommandLine.Command;

/** {@code othello study}. */
@Command(
    name = "study",
    description = "Reproduce a published study, and go past it.",
    synopsisSubcommandLabel = "NAME",
    commandListHeading = "%nStudies:%n",
    subcommands = {
      SmallBoardsStudy.class,
      StrategiesStudy.class,
      EvolutionStudy.class,
      ValueNetworkStudy.class,
      LeagueStudy.class
    },
    footer = {"  othello study small-boards", "  othello study strategies --json"})
public final class StudyCommand extends BaseCommand {
  StudyCommand() {}

  @Override
  public Integer call() {
    throw usageError("name a study: small-boards, strategies, evolution, value-network or league");
  }
}
