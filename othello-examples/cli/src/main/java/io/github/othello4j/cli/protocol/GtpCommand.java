package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BoardOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import picocli.CommandLine.Command;

/** {@code othello gtp}. */
@Command(
    name = "gtp",
    description = {
      "Be an engine for a program that speaks GTP, such as Quarry.",
      "With no limit and no clock, a move takes one second."
    },
    footer = {"  othello gtp --depth 8 --exact 16", "  othello gtp --time 100ms --threads 2"})
public final class GtpCommand extends ServerCommand {
  /** Longer than any refusal of a request takes, since a probe begins a reply of success. */
  private static final Duration SILENCE = Duration.ofSeconds(4);

  GtpCommand() {}

  @Override
  void serve(ProtocolEngine engine, BoardOptions board, LineReader in, PrintWriter out)
      throws IOException, InterruptedException {
    try (Connection connection = new Connection(in, out, line -> false, SILENCE)) {
      new GtpServer(new GtpGame(engine, board.start())).serve(connection);
    }
  }
}
