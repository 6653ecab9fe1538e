package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.eval.Evaluator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How far evaluators are from the exact scores at 24 empty squares in WTHOR files. */
@Command(name = "SolvedError", showDefaultValues = true)
public final class SolvedError extends Measurement {
  @Parameters(paramLabel = "WTHOR", description = "A folder of .wtb files.")
  private Path folder = Path.of(".");

  @Option(names = "--evaluators", split = ",", description = "Names or weights files.")
  private List<String> names = List.of("neural", "heuristic");

  SolvedError() {}

  /**
   * Prints a row for each evaluator.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new SolvedError().execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<Problem> problems =
        Problem.ofWthor(folder).stream()
            .filter(each -> each.position().legalSquares() != 0)
            .toList();
    printHeader("Evaluator", "Positions", "RMS error", "Mean error", "Correlation");
    for (String name : names) {
      Evaluator evaluator = new EvaluatorPath().load(name);
      SimpleRegression fit = new SimpleRegression();
      double squares = 0;
      double sizes = 0;
      for (Problem problem : problems) {
        double discs = evaluator.evaluate(problem.position()) / evaluator.unitsPerDisc();
        fit.addData(discs, problem.score());
        squares += Math.pow(discs - problem.score(), 2);
        sizes += Math.abs(discs - problem.score());
      }
      int count = problems.size();
      printLine(
          "| %s | %,d | %.2f | %.2f | %.3f |",
          name, count, Math.sqrt(squares / count), sizes / count, fit.getR());
    }
    return 0;
  }
}
