package io.github.othello4j.cli.studies;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.command.BaseCommand;
import io.github.othello4j.cli.options.JsonOption;
import io.github.othello4j.cli.output.Json;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.cli.studies.EvolutionHistory.Generation;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.evolution.Evolution;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.Openings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code othello evolve}. */
@Command(
    name = "evolve",
    description = {
      "Breed a dense network by round robins and mutation.",
      "The champion is saved whenever it changes, so Ctrl-C loses nothing."
    },
    footer = {
      "  othello evolve --output evolved.net --plot curve.png",
      "  othello evolve --output wide.net --hidden 32,8 --population 40 --generations 500"
    })
public final class EvolveCommand extends BaseCommand {
  private record GenerationJson(
      int generation,
      boolean newChampion,
      @JsonUnwrapped WinRate rate,
      Duration seconds,
      Duration secondsLeft) {}

  private static final int TEST_GAMES = 400;
  private static final int REPORT_EVERY = 10;

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where the champion goes.")
  private Path file;

  @Option(names = "--force", description = "Replace a network that is already there.")
  private boolean force;

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "The learning curve (default: the network's name and .png).")
  private @Nullable Path plot;

  @Option(names = "--generations", paramLabel = "N", description = "By default 120.")
  private int generations = 120;

  @Option(names = "--population", paramLabel = "N", description = "By default 20.")
  private @Nullable Integer population;

  @Option(
      names = "--hidden",
      paramLabel = "N,N",
      description = "Hidden layers' widths, or 'none' (default: 8).")
  private @Nullable String hidden;

  @Option(names = "--mutation", paramLabel = "X", description = "Its strength (default: 0.7).")
  private @Nullable Double mutation;

  @Option(names = "--seed", paramLabel = "N", description = "Decides all chance (default: 0).")
  private long seed;

  @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
  private int threads = allCores();

  @Mixin private JsonOption json = new JsonOption();

  EvolveCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Evolution evolution = evolution();
    Path picture = plot != null ? plot : Path.of(file + ".png");
    checkFiles(picture);
    Match.Builder test =
        Match.builder().games(TEST_GAMES).openings(Openings.initial()).seed(seed).threads(threads);
    long start = System.nanoTime();
    EvolutionHistory history = new EvolutionHistory(evolution, test);
    // Drawing registers shutdown hooks on first use, which is too late after Ctrl-C.
    draw(history, picture);
    try (Progress progress = Progress.start("evolve", generations, err())) {
      DenseNetwork saved = null;
      while (true) {
        Generation generation = history.last();
        boolean newChampion = !generation.champion().equals(saved);
        if (newChampion) {
          saved = generation.champion();
          saved.save(file);
        }
        report(generation, newChampion, Duration.ofNanos(System.nanoTime() - start));
        progress.step();
        if (generation.number() == generations) {
          break;
        }
        history.advance();
      }
    } finally {
      draw(history, picture);
    }
    if (!json.enabled()) {
      printLine("Saved %s to %s, and its curve to %s.", evolution.champion(), file, picture);
    }
    return 0;
  }

  private Evolution evolution() {
    if (generations < 1) {
      throw usageError("--generations must be at least 1, not " + generations);
    }
    if (hidden != null && !hidden.matches("none|[0-9]{1,9}(,[0-9]{1,9}){0,99}")) {
      throw usageError("--hidden is widths such as 32,8, or 'none', not '" + hidden + "'");
    }
    Evolution.Builder settings = Evolution.builder();
    try {
      if (hidden != null) {
        Stream<String> widths =
            hidden.equals("none") ? Stream.empty() : Stream.of(hidden.split(",", -1));
        settings.hiddenLayers(widths.mapToInt(Integer::parseInt).toArray());
      }
      Optional.ofNullable(population).ifPresent(settings::population);
      Optional.ofNullable(mutation).ifPresent(settings::mutation);
      return settings.seed(seed).threads(threads).build();
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
  }

  private void checkFiles(Path picture) throws IOException {
    OutputFiles.checkTraining(file, picture);
    if (Files.exists(file) && !force) {
      throw new IOException(file + " already exists: add --force to replace it");
    }
  }

  private void report(Generation generation, boolean newChampion, Duration spent) {
    int number = generation.number();
    Duration left = spent.dividedBy(number).multipliedBy(generations - number);
    if (json.enabled()) {
      GenerationJson line = new GenerationJson(number, newChampion, generation.rate(), spent, left);
      out().println(Json.line(line));
    } else if (newChampion || number % REPORT_EVERY == 0 || number == generations) {
      printLine(
          "generation %d of %d: the %s wins %s%% against random play; %d:%02d left",
          number,
          generations,
          newChampion ? "new champion" : "champion",
          ResultTable.percent(generation.rate().share()),
          left.toMinutes(),
          left.toSecondsPart());
    }
  }

  private static void draw(EvolutionHistory history, Path picture) throws IOException {
    LineChart chart = EvolutionHistory.chart("Evolution of " + history.last().champion());
    history.addTo(chart, "champion");
    chart.save(picture);
  }
}
