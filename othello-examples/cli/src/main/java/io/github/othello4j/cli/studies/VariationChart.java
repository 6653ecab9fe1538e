package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.output.LineChart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Wins against random play by the number of games learned from, for each input and depth. */
final class VariationChart {
  private record Point(TrainingConfig config, String line, WinRate rate) {}

  private final List<Point> points = new ArrayList<>();

  void add(TrainingConfig config, WinRate onePly, WinRate fourPlies) {
    points.add(new Point(config, config.inputs() + ", 1 ply", onePly));
    points.add(new Point(config, config.inputs() + ", 4 plies", fourPlies));
  }

  /** Draws the networks of one width. Of several for the same games, the last added is shown. */
  void save(Path file, int width) throws IOException {
    Map<String, Map<Integer, Double>> lines = new TreeMap<>();
    for (Point point : points) {
      if (point.config().width() == width) {
        lines
            .computeIfAbsent(point.line(), line -> new TreeMap<>())
            .put(point.config().games(), 100 * point.rate().share());
      }
    }
    LineChart chart =
        new LineChart(
                "The value network, by games, inputs and depth",
                "Games learned from",
                "Wins against random play (%)")
            .powersOfTen();
    lines.forEach(
        (name, line) ->
            chart.line(
                name,
                line.keySet().stream().mapToDouble(Math::log10).toArray(),
                line.values().stream().mapToDouble(Double::doubleValue).toArray()));
    chart.save(file);
  }
}
