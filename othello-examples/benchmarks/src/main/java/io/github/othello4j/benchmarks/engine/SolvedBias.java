package io.github.othello4j.benchmarks.engine;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Evaluators' error and bias at each count of empty squares, on positions from WTHOR games. The
 * files have the scores at 24; at other counts it solves a random sample.
 */
@Command(name = "SolvedBias", showDefaultValues = true)
public final class SolvedBias extends Measurement {
  @Parameters(paramLabel = "WTHOR", description = "A folder of .wtb files.")
  private Path folder = Path.of(".");

  @Option(names = "--evaluators", split = ",", description = "Names or weights files.")
  private List<String> names = List.of("neural");

  @Option(names = "--empties", split = ",", description = "The counts to measure.")
  private List<Integer> counts = List.of(16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26);

  @Option(names = "--time", description = "For solving, at each count.")
  private Duration time = Duration.ofSeconds(30);

  @Option(names = "--scores", description = "A file that keeps solved scores; each run adds more.")
  private @Nullable Path kept;

  private final Map<Position, Integer> scores = new HashMap<>();

  SolvedBias() {}

  /**
   * Prints a row for each count and evaluator.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new SolvedBias().execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<Evaluator> evaluators = new ArrayList<>();
    for (String name : names) {
      evaluators.add(new EvaluatorPath().load(name));
    }
    List<Problem> given = Problem.ofWthor(folder);
    if (kept != null && Files.exists(kept)) {
      for (String line : Files.readAllLines(kept)) {
        int tab = line.lastIndexOf('\t');
        scores.put(
            Position.parse(line.substring(0, tab)), Integer.valueOf(line.substring(tab + 1)));
      }
    }
    List<Position> positions = positionsOfGames();
    printHeader("Empties", "Evaluator", "Positions", "Mean error", "Bias", "Its standard error");
    for (int empties : counts) {
      List<Problem> problems = empties == Problem.WTHOR_EMPTIES ? given : solve(positions, empties);
      for (int i = 0; i < names.size(); i++) {
        printRow(empties, names.get(i), evaluators.get(i), problems);
      }
    }
    return 0;
  }

  /** The distinct positions of the games at the counts to measure. */
  private List<Position> positionsOfGames() throws IOException {
    Set<Position> positions = new LinkedHashSet<>();
    for (Path file : Problem.wthorFiles(folder)) {
      try (GameReader reader = GameReader.open(file)) {
        for (GameRecord record : reader) {
          record.game().positions().stream()
              .filter(each -> counts.contains(each.emptyCount()) && each.legalSquares() != 0)
              .forEach(positions::add);
        }
      }
    }
    return List.copyOf(positions);
  }

  /** The positions at a count, in a fixed random order, as far as they are solved in the time. */
  private List<Problem> solve(List<Position> all, int empties) throws IOException {
    List<Position> positions = new ArrayList<>(all);
    positions.removeIf(position -> position.emptyCount() != empties);
    Collections.shuffle(positions, new Random(empties));
    Engine engine = Engine.create();
    long start = System.nanoTime();
    List<Problem> problems = new ArrayList<>();
    for (Position position : positions) {
      Integer score = scores.get(position);
      if (score == null) {
        if (System.nanoTime() - start >= time.toNanos()) {
          break;
        }
        score = (int) engine.solve(position).score().discs();
        if (kept != null) {
          Files.writeString(kept, position + "\t" + score + "\n", CREATE, APPEND);
        }
      }
      problems.add(new Problem(position, score));
    }
    return problems;
  }

  private void printRow(int empties, String name, Evaluator evaluator, List<Problem> problems) {
    SummaryStatistics errors = new SummaryStatistics();
    double sizes = 0;
    for (Problem problem : problems) {
      if (problem.position().legalSquares() != 0) {
        double discs = evaluator.evaluate(problem.position()) / evaluator.unitsPerDisc();
        errors.addValue(discs - problem.score());
        sizes += Math.abs(discs - problem.score());
      }
    }
    long count = errors.getN();
    printLine(
        "| %d | %s | %,d | %.2f | %+.2f | %.2f |",
        empties,
        name,
        count,
        sizes / (double) count,
        errors.getMean(),
        errors.getStandardDeviation() / Math.sqrt((double) count));
  }
}
