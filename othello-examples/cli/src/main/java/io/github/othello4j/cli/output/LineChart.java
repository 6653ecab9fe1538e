package io.github.othello4j.cli.output;

import io.github.othello4j.core.io.SafeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.style.Styler.ChartTheme;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A chart of named lines, drawn to a PNG file. It needs no display. */
public final class LineChart {
  private final XYChart chart;

  /**
   * Starts a chart with no lines.
   *
   * @param title what it shows
   * @param xLabel the horizontal axis, with its unit
   * @param yLabel the vertical axis, with its unit
   */
  public LineChart(String title, String xLabel, String yLabel) {
    // A DISPLAY that cannot be reached would otherwise fail the drawing.
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    chart =
        new XYChartBuilder()
            .width(900)
            .height(540)
            .theme(ChartTheme.Matlab)
            .title(title)
            .xAxisTitle(xLabel)
            .yAxisTitle(yLabel)
            .build();
    chart.getStyler().setLegendPosition(LegendPosition.OutsideE);
    chart.getStyler().setLocale(Locale.ROOT);
  }

  /** {@return this chart, with horizontal values taken as logarithms and labelled as counts} */
  public LineChart powersOfTen() {
    chart
        .getStyler()
        .setxAxisTickLabelsFormattingFunction(
            exponent -> String.format(Locale.ROOT, "%,.0f", Math.pow(10, exponent)));
    return this;
  }

  /**
   * Adds a line.
   *
   * @param name its name in the legend, unlike the others'
   * @param x one or more horizontal values
   * @param y as many vertical values
   * @return this chart
   */
  public LineChart line(String name, double[] x, double[] y) {
    chart
        .addSeries(name, x, y)
        .setMarker(x.length == 1 ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
    return this;
  }

  /**
   * Draws the chart.
   *
   * @param file the PNG file to create, or to replace in one step
   * @throws IOException if it cannot be written
   */
  public void save(Path file) throws IOException {
    chart.getStyler().setLegendVisible(chart.getSeriesMap().size() > 1);
    SafeFiles.write(file, out -> BitmapEncoder.saveBitmap(chart, out, BitmapFormat.PNG));
  }
}
