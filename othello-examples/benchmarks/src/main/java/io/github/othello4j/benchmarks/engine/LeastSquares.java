package io.github.othello4j.benchmarks.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/** A linear fit, printed as a formula. */
final class LeastSquares {
  private final String[] names;
  private final DoubleStream.Builder outputs = DoubleStream.builder();
  private final List<double[]> inputs = new ArrayList<>();

  LeastSquares(String... names) {
    this.names = names;
  }

  void add(double output, double... terms) {
    outputs.add(output);
    inputs.add(terms);
  }

  String formula() {
    OLSMultipleLinearRegression regression = new OLSMultipleLinearRegression();
    regression.newSampleData(outputs.build().toArray(), inputs.toArray(double[][]::new));
    double[] weights = regression.estimateRegressionParameters();
    StringBuilder text = new StringBuilder(String.format(Locale.ROOT, "%.3f", weights[0]));
    for (int i = 0; i < names.length; i++) {
      text.append(String.format(Locale.ROOT, " %+.4f * %s", weights[i + 1], names[i]));
    }
    return text.toString();
  }
}
