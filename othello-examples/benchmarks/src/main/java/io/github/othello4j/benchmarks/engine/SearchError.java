package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.benchmarks.Measurement;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.format.GameReader;
import io.github.othello4j.core.format.GameRecord;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How near a search on a budget of nodes comes to the exact scores in a file of problems. */
@Command(name = "SearchError", showDefaultValues = true)
public final class SearchError extends Measurement {
  @Parameters(paramLabel = "FILE", description = "Problems with scored moves, such as hard-30.obf.")
  private Path file = Path.of(".");

  @Option(names = "--nodes", description = "For each problem.")
  private long nodes = 590_000;

  SearchError() {}

  /**
   * Prints one row.
   *
   * @param args see {@code --help}
   */
  public static void main(String[] args) {
    System.exit(new SearchError().execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<GameRecord> problems = GameReader.readAll(file);
    if (problems.stream().anyMatch(problem -> problem.moveScores().isEmpty())) {
      throw new IOException(file + " has a problem without scored moves");
    }
    Engine engine = Engine.create();
    double errors = 0;
    double sizes = 0;
    int found = 0;
    for (GameRecord problem : problems) {
      Map<Move, Integer> scores = problem.moveScores();
      Integer best = Collections.max(scores.values());
      SearchResult result = engine.search(problem.game().position(), Limits.nodes(nodes));
      errors += result.score().discs() - best;
      sizes += Math.abs(result.score().discs() - best);
      found += best.equals(scores.get(result.bestMove())) ? 1 : 0;
    }
    int count = problems.size();
    printHeader("Problems", "Mean error", "Bias", "Best move found");
    printLine(
        "| %d | %.2f | %+.2f | %.1f%% |",
        count, sizes / count, errors / count, 100.0 * found / count);
    return 0;
  }
}
