package io.github.othello4j.search.tuning;

import static io.github.othello4j.search.tuning.ParameterSpace.rootMeanSquare;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Backports;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.samples.Sample;
import io.github.othello4j.search.internal.parallel.ParallelJobs;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Texel tuning: fits the parameters to labels by least squares, with Levenberg-Marquardt steps. The
 * derivatives are difference quotients, so the evaluator need not be linear.
 *
 * <p>A point has one more coordinate, the logarithm of a factor on all values. It helps an
 * evaluator whose parameters cannot change its scale, and a penalty holds it at 0 for the others.
 */
final class TexelFit implements Optimizer {
  private static final int MAX_ROUNDS = 50;

  /** A round that lowers the loss by less than this share of it is not taken. */
  private static final double LEAST_GAIN = 1e-4;

  /** Each round tries all of these, so that it needs nothing from the round before. */
  private static final double[] DAMPINGS = {1e-7, 1e-3, 0.03, 1, 30};

  /** What a factor of e costs, as a share of the labels' mean square. */
  private static final double FACTOR_PENALTY = 0.01;

  /** Values this far above or below the labels are on a scale of their own, and stay on it. */
  private static final double MAX_SCALE = 5;

  private static final double MIN_SCALE = 0.05;

  /** Positions that are evaluated together. Their sums are added in order, on any threads. */
  private static final int BLOCK = 2048;

  private static final int MAX_PROBES = 5000;

  private final ParameterSpace space;
  private final List<Position> positions;
  private final List<Position> probes;
  private final double[] labels;
  private final int threads;
  private final Tuner.Listener listener;
  private final double unitsPerDisc;
  private final double penalty;

  /** The index of the factor in a point. */
  private final int factor;

  TexelFit(ParameterSpace space, List<Sample> samples, int threads, Tuner.Listener listener) {
    this.space = space;
    this.positions = samples.stream().map(Sample::position).collect(Backports.toList());
    this.labels = samples.stream().mapToDouble(Sample::value).toArray();
    this.threads = threads;
    this.listener = listener;
    this.factor = space.size();
    int count = Math.min(MAX_PROBES, labels.length);
    this.probes =
        IntStream.range(0, count)
            .mapToObj(i -> positions.get((int) ((long) i * labels.length / count)))
            .collect(Backports.toList());
    double spread = Math.max(1, rootMeanSquare(labels));
    double units = rootMeanSquare(space.values(space.at(space.start()), probes)) / spread;
    double scale = units / space.unitsPerDisc();
    boolean ownScale = scale > MAX_SCALE || (scale > 0 && scale < MIN_SCALE);
    this.unitsPerDisc = ownScale ? units : space.unitsPerDisc();
    this.penalty = FACTOR_PENALTY * spread * spread;
  }

  @Override
  public Round start() throws InterruptedException {
    return measure(Arrays.copyOf(space.start(), factor + 1));
  }

  @Override
  public Optional<Round> next(int done, Round last) throws InterruptedException {
    listener.progress("Fitting", done, -1);
    if (done >= MAX_ROUNDS) {
      return Optional.empty();
    }
    double[] point = last.point();
    NormalEquations equations = linearise(point);
    double[] least = new double[point.length];
    double[] most = new double[point.length];
    Arrays.setAll(least, i -> i == factor ? -1 : space.min(i) - point[i]);
    Arrays.setAll(most, i -> i == factor ? 1 : space.max(i) - point[i]);
    Round best = last;
    for (double damping : DAMPINGS) {
      double[] step = equations.solve(damping, least, most);
      double[] moved = new double[point.length];
      Arrays.setAll(moved, i -> point[i] + step[i]);
      Round tried = measure(moved);
      best = loss(tried) < loss(best) ? tried : best;
    }
    return loss(best) < (1 - LEAST_GAIN) * loss(last) - 1e-12
        ? Optional.of(best)
        : Optional.empty();
  }

  private double loss(Round round) {
    return Math.pow(round.error(), 2) + penalty * Math.pow(round.point()[factor], 2);
  }

  private double discsPerUnit(double[] point) {
    return StrictMath.exp(point[factor]) / unitsPerDisc;
  }

  private Round measure(double[] point) throws InterruptedException {
    Evaluator evaluator = space.at(point);
    double discs = discsPerUnit(point);
    double[] errors = new double[labels.length];
    ParallelJobs.run(
        "tuning",
        threads,
        (labels.length + BLOCK - 1) / BLOCK,
        (number, stop) -> {
          int first = number * BLOCK;
          double[] values = space.values(evaluator, block(first));
          for (int i = 0; i < values.length; i++) {
            errors[first + i] = labels[first + i] - discs * values[i];
          }
        });
    return new Round(point, rootMeanSquare(errors));
  }

  private List<Position> block(int first) {
    return positions.subList(first, Math.min(labels.length, first + BLOCK));
  }

  private NormalEquations linearise(double[] point) throws InterruptedException {
    double[] steps = space.steps(point, probes, threads);
    Evaluator[] variants = new Evaluator[factor];
    Evaluator evaluator = space.at(point);
    Arrays.setAll(variants, i -> steps[i] == 0 ? evaluator : space.at(point, i, steps[i]));
    double discs = discsPerUnit(point);
    NormalEquations equations = new NormalEquations(point.length);
    for (int first = 0; first < labels.length; first += BLOCK) {
      List<Position> block = block(first);
      double[] values = space.values(evaluator, block);
      double[][] slopes = new double[point.length][values.length];
      ParallelJobs.run(
          "tuning",
          threads,
          factor,
          (i, stop) -> {
            if (steps[i] != 0) {
              double[] moved = space.values(variants[i], block);
              Arrays.setAll(slopes[i], row -> discs * (moved[row] - values[row]) / steps[i]);
            }
          });
      Arrays.setAll(slopes[factor], row -> discs * values[row]);
      for (int row = 0; row < values.length; row++) {
        equations.add(slopes, row, labels[first + row] - slopes[factor][row]);
      }
    }
    equations.pull(factor, -point[factor], penalty * labels.length);
    return equations;
  }
}
