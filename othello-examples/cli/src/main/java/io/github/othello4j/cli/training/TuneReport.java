package io.github.othello4j.cli.training;

import io.github.othello4j.cli.output.Json;
import io.github.othello4j.cli.output.LineChart;
import io.github.othello4j.eval.Parameters;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.tuning.TuningResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The result of {@code othello tune}: for people, as JSON and as a chart. */
final class TuneReport {
  private record TuneJson(
      String evaluator,
      boolean gained,
      Map<String, Double> old,
      Map<String, Double> tuned,
      double oldError,
      double tunedError,
      int games,
      double pointShare,
      double elo,
      double eloLow,
      double eloHigh) {}

  /** More would not fit in the legend. */
  private static final int MAX_LINES = 20;

  private final TuningResult result;
  private final Path output;
  private final Parameters old;
  private final List<String> changed;
  private final double oldError;
  private final double newError;

  TuneReport(TuningResult result, Path output) {
    this.result = result;
    this.output = output;
    this.old = result.rounds().get(0);
    this.changed =
        old.names().stream().filter(name -> old.get(name) != result.tuned().get(name)).toList();
    this.oldError = result.errors().get(0);
    this.newError = result.errors().get(result.errors().size() - 1);
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    String row =
        "%-" + changed.stream().mapToInt(String::length).reduce(9, Math::max) + "s %10s %10s";
    if (changed.isEmpty()) {
      lines.add("Tuning changed no parameter.");
    } else {
      lines.add(row.formatted("parameter", "old", "new"));
      changed.forEach(
          name -> lines.add(row.formatted(name, old.get(name), result.tuned().get(name))));
    }
    if (!Double.isNaN(oldError)) {
      lines.add(
          String.format(
              Locale.ROOT, "Error on the labels: %.2f discs, from %.2f.", newError, oldError));
    }
    lines.add(result.match().toString());
    String verdict = result.match().isConclusive() ? "are weaker" : "showed no gain";
    lines.add(
        result.gained()
            ? "The new values gained, and are saved in " + output + "."
            : "The new values " + verdict + ", so " + output + " holds the old.");
    return lines;
  }

  String json(String evaluator) {
    MatchResult match = result.match();
    return Json.line(
        new TuneJson(
            evaluator,
            result.gained(),
            values(old),
            values(result.tuned()),
            oldError,
            newError,
            match.games(),
            match.pointShare(),
            match.elo(),
            match.eloLow(),
            match.eloHigh()));
  }

  private static Map<String, Double> values(Parameters parameters) {
    Map<String, Double> values = new LinkedHashMap<>();
    parameters.names().forEach(name -> values.put(name, parameters.get(name)));
    return values;
  }

  LineChart chart() {
    double[] rounds = IntStream.range(0, result.rounds().size()).asDoubleStream().toArray();
    if (!Double.isNaN(oldError)) {
      return new LineChart("Texel tuning", "round", "error in discs")
          .line("error", rounds, result.errors().stream().mapToDouble(error -> error).toArray());
    }
    LineChart chart = new LineChart("SPSA", "round", "value");
    for (String name :
        (changed.isEmpty() ? old.names() : changed).stream().limit(MAX_LINES).toList()) {
      chart.line(
          name, rounds, result.rounds().stream().mapToDouble(each -> each.get(name)).toArray());
    }
    return chart;
  }
}
