package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Fits how far shallow searches with the bundled network stray from deep ones, for ProbCut. */
@Command(name = "ProbCutFit", showDefaultValues = true)
public final class ProbCutFit extends Measurement {
  /** Pruning matters near the window, and the window is seldom further out than this. */
  private static final double MAX_DISCS = 30;

  @Option(names = "--positions", description = "For each number of empty squares.")
  private int positions = 60;

  @Option(names = "--depth", description = "The deepest search.")
  private int deepest = 8;

  private final Engine engine = Engine.builder().selective(false).build();
  private final Random random = new Random(1);

  ProbCutFit() {}

  /**
   * Prints the two formulas that {@code ProbCut} holds.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new ProbCutFit().execute(args));
  }

  @Override
  public Integer call() {
    LeastSquares midgame = new LeastSquares("empties", "shallow", "log(deep - shallow)");
    for (int empties = 18; empties <= 50; empties += 8) {
      List<double[]> values = sample(empties, deepest, false);
      for (int deep = 3; deep <= deepest; deep++) {
        for (int shallow = deep % 2; shallow < deep; shallow += 2) {
          midgame.add(
              logDeviation(values, shallow, deep), empties, shallow, Math.log(deep - shallow));
        }
      }
    }
    printLine("midgame: exp(%s)", midgame.formula());
    LeastSquares endgame = new LeastSquares("empties", "shallow");
    for (int empties = 12; empties <= 20; empties += 2) {
      int most = Math.min(deepest, empties - 10);
      List<double[]> values = sample(empties, most, true);
      for (int shallow = 0; shallow <= most; shallow++) {
        endgame.add(logDeviation(values, shallow, most + 1), empties, shallow);
      }
    }
    printLine("endgame: exp(%s)", endgame.formula());
    return 0;
  }

  /** For each position, its value at each depth from 0, and then its exact one if asked for. */
  private List<double[]> sample(int empties, int depth, boolean solved) {
    List<double[]> all = new ArrayList<>();
    while (all.size() < positions) {
      Position position = playTo(empties);
      double[] values = new double[depth + 2];
      values[0] = position.legalSquares() == 0 ? 64 : Evaluators.load("neural").evaluate(position);
      if (Math.abs(values[0]) < MAX_DISCS) {
        for (int plies = 1; plies <= depth; plies++) {
          values[plies] = engine.search(position, Limits.depth(plies)).score().discs();
        }
        values[depth + 1] = solved ? engine.solve(position).score().discs() : Double.NaN;
        all.add(values);
      }
    }
    return all;
  }

  /** Good play after a random opening, and then a few random moves, as inside a search. */
  private Position playTo(int empties) {
    Position position = Position.initial();
    while (position.emptyCount() > empties && !position.isOver()) {
      List<Move> moves = position.legalMoves();
      boolean any = position.emptyCount() > 54 || position.emptyCount() <= empties + 2;
      position =
          position.play(
              any
                  ? moves.get(random.nextInt(moves.size()))
                  : engine.search(position, Limits.depth(2)).bestMove());
    }
    return position;
  }

  private static double logDeviation(List<double[]> values, int shallow, int deep) {
    double squares = values.stream().mapToDouble(v -> Math.pow(v[deep] - v[shallow], 2)).sum();
    return Math.log(squares / values.size()) / 2;
  }
}
