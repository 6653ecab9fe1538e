package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.MonteCarloOptions;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Game;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.selfplay.SelfPlay;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello selfplay}. */
@Command(
    name = "selfplay",
    description = "Play games against itself, and save their labelled positions for train.",
    footer = {
      "  othello selfplay games --shards 100",
      "  othello selfplay deeper --evaluator mine.net --depth 4 --exact 12 --seed 7",
      "  othello selfplay visits --playouts 200 --noise 0.25 --temperature 1"
    })
public final class SelfPlayCommand extends BaseCommand {
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Parameters(paramLabel = "FOLDER", description = "A run with the same settings goes on in it.")
  private Path folder;

  @Option(names = "--shards", paramLabel = "N", description = "How many files. Default: 10.")
  private int shards = 10;

  @Option(names = "--shard-games", paramLabel = "N", description = "Games in each. Default: 1000.")
  private int games = 1000;

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "A name or a weights file. Default: neural.")
  private String evaluator = "neural";

  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private PlayOptions play = new PlayOptions();

  @Option(
      names = "--playouts",
      paramLabel = "N",
      description = "Search each move by MCTS instead of to a depth, and save its visit shares.")
  private @Nullable Integer playouts;

  @Mixin private MonteCarloOptions monteCarlo = new MonteCarloOptions();

  @Option(
      names = "--calibrate",
      description = "Measure the evaluator first, so that labels are in discs whatever its scale.")
  private boolean calibrate;

  SelfPlayCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    SelfPlay.Builder selfPlay =
        SelfPlay.builder(loadEvaluator())
            .startPosition(board.start())
            .depth(play.depth())
            .solveFrom(play.exact)
            .gamesPerShard(games)
            .seed(play.seed)
            .threads(play.threads);
    if (playouts != null) {
      if (play.hasDepth()) {
        throw usageError("give --depth or --playouts, not both");
      }
      selfPlay.mcts(playouts, monteCarlo.options());
    } else if (monteCarlo.isGiven()) {
      throw usageError("the options of MCTS need --playouts");
    }
    List<Path> kept =
        IntStream.range(0, shards)
            .mapToObj(shard -> folder.resolve(SelfPlay.fileName(shard)))
            .filter(Files::exists)
            .toList();
    try (Progress progress = Progress.start("selfplay", shards, err())) {
      selfPlay.onShard(shard -> progress.step()).build().writeShards(folder, shards);
    }
    printLine("Played %d shards into %s", shards - kept.size(), folder);
    if (!kept.isEmpty()) {
      try (InputStream in = Files.newInputStream(kept.get(0))) {
        boolean checked = selfPlay.build().checkShard(in, kept.get(0).toString());
        printLine(
            "Kept %d that were there%s",
            kept.size(), checked ? "" : ", which do not say how they were played");
      }
    }
    return 0;
  }

  private Evaluator loadEvaluator() {
    Evaluator loaded = evaluators.load(evaluator);
    if (calibrate) {
      return loaded.withCalibration(Calibrator.create().calibrate(loaded, board.shape()));
    }
    if (board.shape().equals(BoardShape.STANDARD)
        && loaded.supports(BoardShape.STANDARD)
        && loaded.calibration(BoardShape.STANDARD).isEmpty()
        && exceedsTheBoard(loaded)) {
      err()
          .println(
              "warning: "
                  + loaded.name()
                  + " does not score in discs, so its labels will be cut off at 64; add --calibrate");
    }
    return loaded;
  }

  /** No side is 64 discs ahead after a few ordinary moves. */
  private static boolean exceedsTheBoard(Evaluator evaluator) {
    return Game.parse("f5d6c3d3c4f4f6f3e6e7").positions().stream()
        .anyMatch(
            position -> Math.abs(evaluator.evaluate(position) / evaluator.unitsPerDisc()) > 64);
  }
}
