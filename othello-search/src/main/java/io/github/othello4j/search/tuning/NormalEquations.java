package io.github.othello4j.search.tuning;

/** A linear least-squares problem whose unknowns have bounds, gathered a row at a time. */
final class NormalEquations {
  /** Multiplications for one solution: 100,000 sweeps of 20 unknowns, in about 40 ms. */
  private static final double EFFORT = 4e7;

  private static final int LEAST_SWEEPS = 200;

  /** A sweep that gains less than this share of what all have gained is the last. */
  private static final double LEAST_GAIN = 1e-14;

  private final double[][] matrix;
  private final double[] targets;

  /** The unknowns that occur in the row that is being added. Most do not, in a table of weights. */
  private final int[] present;

  NormalEquations(int unknowns) {
    this.matrix = new double[unknowns][unknowns];
    this.targets = new double[unknowns];
    this.present = new int[unknowns];
  }

  /** Adds one row of some columns, which the unknowns should weight to give a target. */
  void add(double[][] columns, int row, double target) {
    int count = 0;
    for (int i = 0; i < columns.length; i++) {
      if (columns[i][row] != 0) {
        present[count++] = i;
      }
    }
    for (int a = 0; a < count; a++) {
      double value = columns[present[a]][row];
      targets[present[a]] += value * target;
      for (int b = 0; b < count; b++) {
        matrix[present[a]][present[b]] += value * columns[present[b]][row];
      }
    }
  }

  /** Adds a weighted penalty on one unknown's distance from a target. */
  void pull(int unknown, double target, double weight) {
    matrix[unknown][unknown] += weight;
    targets[unknown] += weight * target;
  }

  /**
   * Solves by projected Gauss-Seidel sweeps. An unknown that occurs in no row stays 0.
   *
   * @param damping Marquardt's: the share by which the diagonal is raised
   */
  double[] solve(double damping, double[] least, double[] most) {
    double[] solution = new double[targets.length];
    double sweeps = Math.max(LEAST_SWEEPS, EFFORT / solution.length / solution.length);
    double gained = 0;
    double gain = 1;
    for (int sweep = 0; sweep < sweeps && gain > LEAST_GAIN * gained; sweep++) {
      gain = 0;
      for (int i = 0; i < solution.length; i++) {
        double diagonal = matrix[i][i];
        if (diagonal > 0) {
          double rest = targets[i] + diagonal * solution[i];
          for (int j = 0; j < solution.length; j++) {
            rest -= matrix[i][j] * solution[j];
          }
          double best = Math.max(least[i], Math.min(most[i], rest / (diagonal * (1 + damping))));
          gain += diagonal * (best - solution[i]) * (best - solution[i]);
          solution[i] = best;
        }
      }
      gained += gain;
    }
    return solution;
  }
}
