package io.github.othello4j.cli.protocol;

import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.ModelOption;
import io.github.othello4j.search.human.HumanModel;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello gtp}. */
@Command(
    name = "gtp",
    description = {
      "Be an engine for a program that speaks GTP, such as Quarry.",
      "With no limit and no clock, a move takes one second."
    },
    footer = {
      "  othello gtp --depth 8 --exact 16",
      "  othello gtp --time 100ms --threads 2",
      "  othello gtp --rating 1400"
    })
public final class GtpCommand extends ServerCommand {
  /** Longer than any refusal of a request takes, since a probe begins a reply of success. */
  private static final Duration SILENCE = Duration.ofSeconds(4);

  @Option(
      names = "--rating",
      paramLabel = "N",
      description =
          "Play like a person of this rating in " + ModelOption.FEDERATION + "; --seed repeats it.")
  private @Nullable Integer rating;

  @Mixin private ModelOption model = new ModelOption();

  GtpCommand() {}

  @Override
  void serve(ProtocolEngine engine, BoardOptions board, LineReader in, PrintWriter out)
      throws IOException, InterruptedException {
    if (rating != null) {
      engine.playAs(ratedMoves(rating, board));
    } else if (model.isGiven()) {
      throw usageError("--model needs --rating");
    }
    try (Connection connection = new Connection(in, out, line -> false, SILENCE)) {
      new GtpServer(new GtpGame(engine, board.start())).serve(connection);
    }
  }

  private RatedMoves ratedMoves(int wanted, BoardOptions board) {
    if (hasSearchOptions()) {
      throw usageError("--rating has its own limits, and takes no others and no --ponder");
    }
    HumanModel loaded = model.load();
    Optional<String> fault = ModelOption.fault(loaded, wanted, board.shape());
    if (fault.isPresent()) {
      throw usageError(fault.get());
    }
    return new RatedMoves(loaded, wanted, seeds());
  }
}
