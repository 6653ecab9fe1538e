package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@link Peers} times in a JVM of its own. Like Zebra, it prints its nodes. */
final class Trial {
  private Trial() {}

  /**
   * Runs one trial.
   *
   * @param args {@code first-move}; {@code solve THREADS FILE}, where a line is a position, a
   *     semicolon and its score; or {@code DEPTH THREADS FILE}
   * @throws IOException if the file cannot be read
   */
  public static void main(String[] args) throws IOException {
    if (args[0].equals("first-move")) {
      print(List.of(Engine.create().search(Position.initial(), Limits.depth(6))));
      return;
    }
    Engine engine = Engine.builder().threads(Integer.parseInt(args[1])).build();
    List<String> lines = Files.readAllLines(Path.of(args[2]));
    print(lines.stream().map(line -> search(engine, args[0], line.split(";", -1))).toList());
  }

  private static SearchResult search(Engine engine, String task, String[] problem) {
    Position position = Position.parse(problem[0]);
    if (!task.equals("solve")) {
      return engine.search(position, Limits.depth(Integer.parseInt(task)));
    }
    SearchResult proof = engine.solve(position);
    if (proof.score().discs() != Integer.parseInt(problem[1])) {
      throw new IllegalStateException(position + " is " + problem[1] + ", not " + proof.score());
    }
    return proof;
  }

  private static void print(List<SearchResult> results) {
    System.out.println("Total nodes: " + results.stream().mapToLong(SearchResult::nodes).sum());
  }
}
