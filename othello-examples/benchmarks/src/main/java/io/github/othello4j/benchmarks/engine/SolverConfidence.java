package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How often a selective solve finds the score that WTHOR files give at 24 empty squares. */
@Command(name = "SolverConfidence", showDefaultValues = true)
public final class SolverConfidence extends Measurement {
  @Parameters(paramLabel = "WTHOR", description = "A folder of .wtb files.")
  private Path folder = Path.of(".");

  @Option(names = "--positions", description = "How many, drawn at random.")
  private int positions = 200;

  @Option(names = "--confidences", split = ",", description = "Those to ask for, in percent.")
  private List<Integer> confidences = List.of(30, 50, 70, 90, 95);

  SolverConfidence() {}

  /**
   * Prints a row for each confidence.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new SolverConfidence().execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<Problem> problems = Problem.sample(Problem.ofWthor(folder), positions, 1);
    Engine engine = Engine.create();
    printHeader("Confidence", "Exact score", "Right winner", "Mean error", "Nodes a position");
    for (int confidence : confidences) {
      int exact = 0;
      int winners = 0;
      double errors = 0;
      long nodes = 0;
      for (Problem problem : problems) {
        SearchResult result =
            engine.solve(problem.position(), Limits.none().withConfidence(confidence));
        int score = (int) result.score().discs();
        exact += score == problem.score() ? 1 : 0;
        winners += Integer.signum(score) == Integer.signum(problem.score()) ? 1 : 0;
        errors += Math.abs(score - problem.score());
        nodes += result.nodes();
      }
      int count = problems.size();
      printLine(
          "| %d%% | %.0f%% | %.0f%% | %.2f | %,d |",
          confidence,
          100.0 * exact / count,
          100.0 * winners / count,
          errors / count,
          nodes / count);
    }
    return 0;
  }
}
