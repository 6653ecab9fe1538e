package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.input.InputOptions;
import io.github.othello4j.cli.input.RatedSide;
import io.github.othello4j.cli.input.SkipBadOption;
import io.github.othello4j.cli.options.CalibrationOption;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.human.HumanModel;
import io.github.othello4j.search.human.HumanModelFitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello fit-human}. */
@Command(
    name = "fit-human",
    description = {
      "Fit a model of human play to games of rated players.",
      "The ratings may be on any scale. Use the model with --model in 'review' and 'gtp', and as"
          + " the player rating=N,model=FILE. It takes about a minute for 1,000 games."
    },
    footer = "  othello fit-human club.csv --credit 'our club' -o club.human")
public final class FitHumanCommand extends BaseCommand {
  private static final int PERCENT = 100;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "CSV with the columns black, white, black_rating, white_rating and moves.")
  private List<Path> files = new ArrayList<>();

  @SuppressWarnings("NullAway.Init") // Picocli requires it.
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "Where to write the model.")
  private Path output;

  @Option(
      names = "--credit",
      paramLabel = "TEXT",
      description = "Whose ratings these are, to be shown beside them.")
  private String credit = "";

  @Option(
      names = "--hold-out",
      paramLabel = "N",
      description = "Leave out one player in N, spread over the ratings, to test on.")
  private @Nullable Integer holdOut;

  @Option(
      names = "--evaluator",
      paramLabel = "NAME|FILE",
      description = "The one that the model will play with (default: neural).")
  private @Nullable String evaluator;

  @Mixin private EvaluatorPath evaluatorPath = new EvaluatorPath();
  @Mixin private CalibrationOption calibration = new CalibrationOption();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "For the searches; the model is the same (default: one for each core).")
  private int threads = allCores();

  @Mixin private SkipBadOption bad = new SkipBadOption();
  @Mixin private InputOptions input = new InputOptions();

  FitHumanCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (holdOut != null && holdOut < 2) {
      throw usageError("--hold-out must be at least 2");
    }
    checkOutput();
    List<RatedSide> all = RatedSide.readAll(files, input, bad);
    Set<String> heldOut = holdOut == null ? Set.of() : RatedSide.heldOut(all, holdOut);
    List<RatedSide> sides = all.stream().filter(side -> !heldOut.contains(side.player())).toList();
    HumanModelFitter fitter = HumanModelFitter.of(engine()).credit(credit).threads(threads);
    for (RatedSide side : sides) {
      fitter.add(side.record().game(), side.side(), side.player(), side.rating());
    }
    HumanModel model;
    try (Progress progress = Progress.start("Fitting", PERCENT, err())) {
      model = fitter.onProgress(done -> progress.stepTo((long) (PERCENT * done))).fit();
    }
    model.save(output);
    printLine(
        "Wrote %s, for %s, from %d sides of %d players. Players held out: %d.",
        output,
        model,
        sides.size(),
        sides.stream().map(RatedSide::player).distinct().count(),
        heldOut.size());
    return 0;
  }

  private Engine engine() {
    return evaluator == null
        ? Engine.create()
        : Engine.builder().evaluator(calibration.forLevels(evaluatorPath.load(evaluator))).build();
  }

  private void checkOutput() throws IOException {
    OutputFiles.checkWritable(output);
    if (Files.isRegularFile(output) && Files.size(output) > 0) {
      try {
        HumanModel.load(output);
      } catch (IOException e) {
        throw new IOException("--output would replace what is not a model: " + e.getMessage(), e);
      }
    }
  }
}
