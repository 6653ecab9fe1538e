package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.output.Backups;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.eval.network.PatternTrainer;
import io.github.othello4j.eval.network.TrainingReport;
import io.github.othello4j.search.Calibrator;
import io.github.othello4j.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello train}. */
@Command(
    name = "train",
    description = "Fit a pattern network to self-play shards or to game records.",
    footer = {
      "  othello train games --output mine.net --plot curve.png",
      "  othello train WTH_2024.wtb played.ggf --epochs 4 --output human.net"
    })
public final class TrainCommand extends BaseCommand {
  private static final int STEPS = 1000;

  @Mixin private DataFiles data = new DataFiles();

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "Where to save the weights.")
  private Path output;

  @Mixin private StartOptions start = new StartOptions();

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the data. Default: 1.")
  private int epochs = 1;

  @Option(names = "--rate", paramLabel = "R", description = "The first step size. Default: 0.3.")
  private @Nullable Double rate;

  @Option(names = "--seed", paramLabel = "N", description = "For weights and order. Default: 0.")
  private long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "It does not change the result. Default: all cores.")
  private int threads = allCores();

  @Option(
      names = "--calibration-nodes",
      paramLabel = "N",
      description = "What measuring the calibration may search. Default: the library's.")
  private @Nullable Long calibrationNodes;

  @Option(names = "--plot", paramLabel = "FILE.png", description = "Draw the learning curve.")
  private @Nullable Path plot;

  private final List<TrainingReport> reports = new ArrayList<>();

  TrainCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    OutputFiles.checkTraining(output, plot);
    Calibrator calibrator = Calibrator.create().keepingScale();
    if (calibrationNodes != null) {
      calibrator = calibrator.withLimits(Limits.nodes(calibrationNodes));
    }
    PatternTrainer.Builder trainer =
        PatternTrainer.builder().epochs(epochs).seed(seed).threads(threads);
    if (rate != null) {
      trainer.learningRate(rate);
    }
    PatternNetwork first = start.network(seed);
    PatternNetwork network;
    try (GameShards shards = new GameShards();
        Progress progress = Progress.start("train", STEPS, err())) {
      trainer.onReport(
          report -> {
            reports.add(report);
            progress.stepTo(Math.round(STEPS * report.progress()));
            progress.note("error " + figure(report.validationError()));
          });
      network = trainer.build().fit(first, shards.replaceGames(data, first.board()));
    }
    if (Files.isRegularFile(output) && Files.size(output) > 0) {
      Backups.replace(output, () -> network.save(output), old -> true, err());
    } else {
      network.save(output);
    }
    calibrate(network, calibrator); // Afterwards, so that stopping it does not lose the weights.
    print(reports.get(reports.size() - 1), network.board());
    if (plot != null) {
      double[] millions = reports.stream().mapToDouble(each -> each.positions() / 1e6).toArray();
      new LineChart("Learning curve", "million positions", "error in discs")
          .line(
              "training",
              millions,
              reports.stream().mapToDouble(TrainingReport::trainingError).toArray())
          .line(
              "validation",
              millions,
              reports.stream().mapToDouble(TrainingReport::validationError).toArray())
          .save(plot);
    }
    return 0;
  }

  private void calibrate(PatternNetwork network, Calibrator calibrator) throws IOException {
    try {
      network.withCalibration(calibrator.calibrate(network, network.board())).save(output);
    } catch (EvaluatorException e) {
      err().println("The network is saved without a calibration: " + e.getMessage());
    }
  }

  private void print(TrainingReport report, BoardShape board) {
    printLine("%-8s %9s %11s   %s", "empties", "training", "validation", "bias at each count");
    for (int empties = (Long.bitCount(board.squares()) - 5) / 4 * 4; empties >= 0; empties -= 4) {
      printLine(
          "%-8s %9s %11s %6s %6s %6s %6s",
          empties + "-" + (empties + 3),
          figure(report.trainingError(empties)),
          figure(report.validationError(empties)),
          figure(report.validationBias(empties)),
          figure(report.validationBias(empties + 1)),
          figure(report.validationBias(empties + 2)),
          figure(report.validationBias(empties + 3)));
    }
    printLine(
        "%-8s %9s %11s", "all", figure(report.trainingError()), figure(report.validationError()));
    printLine("Errors are root mean squares in discs, after %,d positions.", report.positions());
    if (Double.isNaN(report.policyAccuracy())) {
      printLine("There are too few games to hold any out for validation.");
    } else {
      printLine("Policy accuracy: %s%%", figure(100 * report.policyAccuracy()));
    }
    data.reportLeftOut(board, report.unusableGames(), out());
    printLine("Saved %s", output);
  }

  private static String figure(double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.2f", value);
  }
}
