package io.github.othello4j.cli.studies;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.cli.output.OutputFiles;
import io.github.othello4j.cli.output.Progress;
import io.github.othello4j.cli.studies.EvolutionHistory.Generation;
import io.github.othello4j.eval.network.DenseNetwork;
import io.github.othello4j.search.evolution.Evolution;
import io.github.othello4j.search.match.Match;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "evolution",
    description = "Evolve networks as the post 'Othello AI' does, and with champions kept.",
    footer = {
      "  othello study evolution --plot evolution.png",
      "  othello study evolution --scheme ours --runs 1 --generations 300"
    })
final class EvolutionStudy extends Study {
  private record RunJson(
      String scheme,
      int run,
      @JsonUnwrapped WinRate last,
      GenerationJson peak,
      GenerationJson trough,
      boolean peakSurvives,
      boolean collapsed,
      List<Double> curve) {}

  private record GenerationJson(int generation, double winPercent, double fieldWinPercent) {}

  private static final int CURVE_GAMES = 200;

  /** Half the post's fall from 70% to 50%, and seven standard errors of the test. */
  private static final double COLLAPSE = 0.10;

  private enum Scheme {
    /** Every game from the ordinary start; nothing is sure to survive. */
    POST,
    /** The post's scheme with one change, to show what causes its collapse. */
    KEPT,
    /** The library's defaults. */
    OURS;

    Evolution.Builder builder() {
      Evolution.Builder builder = Evolution.builder();
      return this == OURS
          ? builder
          : builder.randomMoves(0).symmetric(false).blendWinners(false).keepChampions(this == KEPT);
    }

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--scheme",
      paramLabel = "NAME",
      description = "Only post, kept (the post's with champions kept) or ours. May be repeated.")
  private Set<Scheme> schemes = EnumSet.noneOf(Scheme.class);

  @Option(names = "--runs", paramLabel = "N", description = "Seeds for each scheme (default: 5).")
  private @Nullable Integer runsOption;

  @Option(
      names = "--generations",
      paramLabel = "N",
      description = "By default 120; 1000 with --full.")
  private @Nullable Integer generationsOption;

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Draw each scheme's first run by generation, as a PNG.")
  private @Nullable Path plot;

  /** Against random play, for each figure of the table. Tests play fewer. */
  int testGames = 2000;

  @Override
  void run() throws IOException, InterruptedException {
    int runs = size("--runs", runsOption, 5, 5);
    int generations = size("--generations", generationsOption, 120, 1000);
    OutputFiles.check(plot, ".png");
    Set<Scheme> chosen = schemes.isEmpty() ? EnumSet.allOf(Scheme.class) : schemes;
    say(
        "Evolved networks, after the post 'Othello AI', whose best won about 70% against random\n"
            + "play and would suddenly fall to 50%. Per cent of wins at one ply, in 2,000 fresh games.");
    LineChart chart = EvolutionHistory.chart("The champion of each generation");
    List<String> summaries = new ArrayList<>();
    boolean postCollapsed = false;
    try (ResultTable table =
        table(
            "evolution",
            chosen.size() * runs * generations,
            "Scheme",
            "Run",
            "Last champion",
            "Deepest fall",
            "In generations",
            "Mean of the field",
            "Peak still in it",
            "Collapse")) {
      for (Scheme scheme : chosen) {
        int collapses = 0;
        for (int run = 1; run <= runs; run++) {
          EvolutionHistory history = evolve(scheme, run, generations, table.progress());
          collapses += report(table, scheme, run, history) ? 1 : 0;
          if (run == 1) {
            history.addTo(chart, scheme.label());
          }
        }
        postCollapsed |= scheme == Scheme.POST && collapses > 0;
        summaries.add(scheme.label() + " in " + collapses + " of " + runs);
      }
    }
    say("Runs that fell 10 points or more: " + String.join(", ", summaries) + ".");
    if (postCollapsed) {
      say(
          "A round robin rewards beating relatives, which need not mean playing well. So it can\n"
              + "crown a weaker network, and the post's scheme then lets the best one die out.");
    }
    if (plot != null) {
      chart.save(plot);
    }
  }

  private EvolutionHistory evolve(Scheme scheme, int run, int generations, Progress progress)
      throws InterruptedException {
    Evolution evolution = scheme.builder().seed(seedFor("run " + run)).threads(threads).build();
    EvolutionHistory history = new EvolutionHistory(evolution, match(CURVE_GAMES, "curve"));
    progress.note(scheme.label());
    progress.step();
    while (evolution.generations() < generations) {
      history.advance();
      progress.step();
    }
    return history;
  }

  /** Returns whether the run collapsed. */
  private boolean report(ResultTable table, Scheme scheme, int run, EvolutionHistory history)
      throws InterruptedException {
    Generation peak = history.deepestFall().peak();
    Generation trough = history.deepestFall().trough();
    WinRate last = test(history.last());
    double before = test(peak).share();
    double after = test(trough).share();
    double fieldBefore = fieldMean(peak);
    double fieldAfter = fieldMean(trough);
    boolean survives = trough.field().contains(peak.champion());
    boolean collapsed = before - after >= COLLAPSE;
    table.emit(
        new RunJson(
            scheme.label(),
            run,
            last,
            toJson(peak, before, fieldBefore),
            toJson(trough, after, fieldAfter),
            survives,
            collapsed,
            history.curve()));
    table.row(
        List.of(
            scheme.label(),
            run,
            last,
            ResultTable.percent(before) + " to " + ResultTable.percent(after),
            peak.number() + " to " + trough.number(),
            ResultTable.percent(fieldBefore) + " to " + ResultTable.percent(fieldAfter),
            survives ? "yes" : "no",
            collapsed ? "yes" : "no"));
    return collapsed;
  }

  private static GenerationJson toJson(Generation generation, double champion, double field) {
    return new GenerationJson(
        generation.number(), WinRate.rounded(champion), WinRate.rounded(field));
  }

  private WinRate test(Generation generation) throws InterruptedException {
    return EvolutionHistory.againstRandom(match(testGames, "test"), generation.champion());
  }

  private double fieldMean(Generation generation) throws InterruptedException {
    List<DenseNetwork> field = generation.field();
    double sum = 0;
    for (int place = 0; place < field.size(); place++) {
      Match.Builder match = match(testGames / field.size(), "field " + place);
      sum += EvolutionHistory.againstRandom(match, field.get(place)).share();
    }
    return sum / field.size();
  }
}
