package io.github.othello4j.search.internal.calibration;

/** Ridge regression on fixed rows of a few features, for any number of targets. */
final class LeastSquares {
  private final double[][] rows;

  /** The lower Cholesky factor of the normal equations' matrix. */
  private final double[][] factor;

  LeastSquares(double[][] rows, int features, double ridge) {
    this.rows = rows;
    this.factor = new double[features][features];
    for (int i = 0; i < features; i++) {
      for (int j = 0; j <= i; j++) {
        double sum = (i == j ? ridge : 0) - dot(factor[i], factor[j]);
        for (double[] row : rows) {
          sum += row[i] * row[j];
        }
        factor[i][j] = i == j ? Math.sqrt(sum) : sum / factor[j][j];
      }
    }
  }

  /** The weights that best give each row its target. */
  double[] solve(double[] targets) {
    double[] weights = new double[factor.length];
    for (int i = 0; i < weights.length; i++) {
      double sum = -dot(factor[i], weights);
      for (int row = 0; row < rows.length; row++) {
        sum += rows[row][i] * targets[row];
      }
      weights[i] = sum / factor[i][i];
    }
    for (int i = weights.length - 1; i >= 0; i--) {
      for (int j = i + 1; j < weights.length; j++) {
        weights[i] -= factor[j][i] * weights[j];
      }
      weights[i] /= factor[i][i];
    }
    return weights;
  }

  static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }
}
