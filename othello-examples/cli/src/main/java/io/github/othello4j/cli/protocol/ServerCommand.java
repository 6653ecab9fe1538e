package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.command.Ponderer;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.ConfidenceOption;
import io.github.othello4j.cli.options.EngineOptions;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.SplittableRandom;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that speaks a protocol on the standard streams. */
abstract class ServerCommand extends BaseCommand {
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private LimitOptions limitOptions = new LimitOptions();
  @Mixin private ConfidenceOption confidence = new ConfidenceOption();
  @Mixin private EngineOptions engineOptions = new EngineOptions();
  @Mixin private ProtocolBook book = new ProtocolBook();

  @Option(names = "--ponder", description = "When playing on time, think on the opponent's too.")
  private boolean ponder;

  abstract void serve(ProtocolEngine engine, BoardOptions board, LineReader in, PrintWriter out)
      throws IOException, InterruptedException;

  /** Whether the user said how to search. */
  final boolean hasSearchOptions() {
    return limitOptions.isLimited() || limitOptions.solveFrom().isPresent() || ponder;
  }

  /** The user's seed, or else a new one each time. */
  final SplittableRandom seeds() {
    return engineOptions.seed().map(SplittableRandom::new).orElseGet(SplittableRandom::new);
  }

  @Override
  public final Integer call() throws IOException, InterruptedException {
    PrintWriter protocol = out();
    PrintStream standardOutput = System.out;
    // What a user's evaluator prints must not be taken for protocol.
    System.setOut(System.err);
    try (ProtocolEngine engine = openEngine()) {
      serve(engine, board, new LineReader(System.in, LineReader.MAX_COMMAND_LENGTH), protocol);
      return 0;
    } finally {
      System.setOut(standardOutput);
    }
  }

  private ProtocolEngine openEngine() throws IOException {
    boolean limited = limitOptions.isLimited();
    return new ProtocolEngine(
        engineOptions.engine(limitOptions.hasTimeOrNodes() || !limited, board.start()),
        confidence.applyTo(limitOptions.limits(Limits.none())),
        limited,
        limitOptions.time().isPresent(),
        book.open(board.shape()),
        ponder ? new Ponderer() : null);
  }
}
