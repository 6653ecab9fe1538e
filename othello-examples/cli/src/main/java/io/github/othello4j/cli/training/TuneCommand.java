package io.github.othello4j.cli.training;

import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.BoardOptions;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.options.LimitOptions;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.core.io.SafeFiles;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.tuning.Tuner;
import io.github.othello4j.search.tuning.TuningResult;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code othello tune}. */
@Command(
    name = "tune",
    description = {
      "Improve an evaluator's parameters, and play the new values against the old.",
      "The output gets the new values only if they win. After Ctrl-C, the same command goes on."
          + " A move of a game searches 1,000 nodes unless a limit is given."
    },
    footer = {
      "  othello tune mine.jar -o mine.txt --plot mine.png",
      "  othello tune mine.jar WTH_2024.wtb shards -o mine.txt",
      "  othello tune heuristic --anti --spsa --games 50000 -o anti.txt",
      "  othello match mine.jar,parameters=mine.txt mine.jar"
    })
public final class TuneCommand extends BaseCommand {
  /** More would not move a thousand parameters, and these take about 50 MB. */
  private static final int MAX_SAMPLES = 500_000;

  @Parameters(
      index = "0",
      paramLabel = "EVALUATOR",
      description = "A name or a jar, and after commas any values to start from.")
  private String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "DATA",
      description = "Shards, folders of shards, or games to fit to. By default it plays its own.")
  private List<Path> paths = List.of();

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The text file for the better values. If it exists, they start from it.")
  private Path output;

  @Option(names = "--spsa", description = "Tune by games instead of labels.")
  private boolean spsa;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games to tune by (default: 2000 for labels, 20000 for --spsa).")
  private @Nullable Integer games;

  @Option(
      names = "--match-games",
      paramLabel = "N",
      description = "Games of new against old; even (default: 1000).")
  private int matchGames = 1000;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all chance (default: 0).")
  private long seed;

  @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
  private int threads = allCores();

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Draw the error by round, or with --spsa the parameters.")
  private @Nullable Path plot;

  @Mixin private LimitOptions limits = new LimitOptions();
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private EvaluatorPath evaluators = new EvaluatorPath();
  @Mixin private DataReader data = new DataReader();
  @Mixin private JsonOption json = new JsonOption();

  private long samplesRead;

  TuneCommand() {}

  @Override
  @SuppressWarnings("try") // The lock is only held.
  public Integer call() throws IOException, InterruptedException {
    Tuner.Builder tuner = tuner();
    OutputFiles.checkWritable(output);
    OutputFiles.check(plot, ".png");
    if (plot != null
        && plot.toAbsolutePath().normalize().equals(output.toAbsolutePath().normalize())) {
      throw usageError("--output and --plot must be different files");
    }
    TuningResult result;
    try (Closeable lock = SafeFiles.lock(output)) {
      boolean kept = Files.exists(output) && Files.size(output) > 0;
      Evaluator start = kept ? saved() : evaluators.load(name);
      if (!paths.isEmpty()) {
        tuner.samples(samples());
      }
      result = run(tuner, start);
      if (result.gained() || !kept) {
        result.best().parameters().save(output);
      }
    }
    TuneReport report = new TuneReport(result, output);
    if (json.enabled()) {
      out().println(report.json(name));
    } else {
      report.lines().forEach(out()::println);
    }
    if (plot != null) {
      report.chart().save(plot);
    }
    return 0;
  }

  /** The output as a match would read it, since that is what the new values must beat. */
  private Evaluator saved() throws IOException {
    Evaluator own = evaluators.loadWithOwnValues(name);
    Evaluator saved = own.withParameters(own.parameters().withValuesFrom(output));
    boolean overruled = !evaluators.load(name).parameters().equals(own.parameters());
    String instead = overruled ? ", and not from those after the commas" : "";
    err().println("Starting from the values in " + output + instead + ".");
    return saved;
  }

  private Tuner.Builder tuner() {
    if (!paths.isEmpty() && (spsa || games != null)) {
      throw usageError("--spsa and --games play their own games, and take no data");
    }
    try {
      Tuner.Builder tuner =
          Tuner.builder()
              .startPosition(board.start())
              .limits(limits.limits(Limits.nodes(1000)))
              .matchGames(matchGames)
              .seed(seed)
              .threads(threads);
      if (games != null) {
        tuner.games(games);
      }
      return spsa ? tuner.spsa() : tuner;
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
  }

  private TuningResult run(Tuner.Builder tuner, Evaluator start)
      throws IOException, InterruptedException {
    Path checkpoint = output.resolveSibling(output.getFileName() + ".checkpoint");
    if (Files.exists(checkpoint)) {
      err().println("Resuming from " + checkpoint + ".");
    }
    try (StagedProgress progress = new StagedProgress(err())) {
      return tuner.checkpoint(checkpoint).onProgress(progress).build().tune(start);
    }
  }

  /** The data's samples, or an even draw from them if there are too many (reservoir sampling). */
  private List<Sample> samples() throws IOException {
    List<Sample> kept = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(seed);
    for (Path file : data.files(paths)) {
      data.read(file, board.shape(), some -> some.forEach(sample -> offer(sample, kept, random)));
    }
    data.reportLeftOut(board.shape(), 0, err());
    if (kept.isEmpty()) {
      throw new IllegalArgumentException("the data holds no labelled position on " + board.shape());
    }
    err().printf(Locale.ROOT, "Fitting to %,d of %,d positions.%n", kept.size(), samplesRead);
    return kept;
  }

  private void offer(Sample sample, List<Sample> kept, SplittableRandom random) {
    SampleSpool.stopIfInterrupted();
    long place = samplesRead++ < MAX_SAMPLES ? kept.size() : random.nextLong(samplesRead);
    if (place < MAX_SAMPLES) {
      Sample bare = Sample.of(sample.position(), sample.value(), sample.bestMove());
      if (place == kept.size()) {
        kept.add(bare);
      } else {
        kept.set((int) place, bare);
      }
    }
  }
}
