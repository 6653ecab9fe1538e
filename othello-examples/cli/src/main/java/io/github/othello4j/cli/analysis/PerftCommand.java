package io.github.othello4j.cli.analysis;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.core.Position;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello perft}. */
@Command(
    name = "perft",
    description = {
      "Count the positions N plies ahead, to check and time move generation.",
      "Passes count as plies, and a game that ends sooner counts once."
    },
    footer = {"  othello perft 11", "  othello perft 8 --position f5d6c3 --json"})
public final class PerftCommand extends BaseCommand {
  private record CountJson(int depth, long nodes, Duration seconds) {}

  @Parameters(paramLabel = "N", description = "The depth in plies.")
  private int depth;

  @Option(
      names = "--position",
      paramLabel = "POSITION",
      description = "Moves or a board. By default, the start.")
  private String start = "";

  @Option(names = "--each", description = "Count at every depth up to this one.")
  private boolean each;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private JsonOption json = new JsonOption();

  PerftCommand() {}

  @Override
  public Integer call() {
    if (depth < 0) {
      throw usageError("the depth must not be negative, but is " + depth);
    }
    Position position = new InputOptions().parseArgument(start, board).game().position();
    for (int plies = each ? Math.min(1, depth) : depth; plies <= depth; plies++) {
      count(position, plies);
    }
    return 0;
  }

  private void count(Position position, int plies) {
    long start = System.nanoTime();
    long leaves = Perft.leaves(position, plies);
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    if (json.enabled()) {
      out().println(Json.line(new CountJson(plies, leaves, time)));
    } else {
      printLine("perft %d: %d positions in %.3f s", plies, leaves, time.toNanos() / 1e9);
    }
  }
}
