package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BoardOptions;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;

/** {@code othello nboard}. */
@Command(
    name = "nboard",
    description = {
      "Be an engine for the NBoard program.",
      "The depth that it sets replaces --depth. With no limit and no clock, a move takes one"
          + " second."
    },
    footer = {"  othello nboard", "  othello nboard --exact 20 --threads 4"})
public final class NBoardCommand extends ServerCommand {
  NBoardCommand() {}

  @Override
  void serve(ProtocolEngine engine, BoardOptions board, LineReader in, PrintWriter out)
      throws IOException, InterruptedException {
    NBoardServer.serve(engine, board, in, out);
  }
}
