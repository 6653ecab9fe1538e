package io.github.othello4j.benchmarks.engine;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@link Peers} times in a JVM of its own. Like Zebra, it prints its nodes. */
final class SolverProcess {
  private SolverProcess() {}

  /**
   * Solves the problems of a file, or without one makes a first move at depth 6.
   *
   * @param args a file in which a line is a position, a semicolon and its score
   * @throws IOException if it cannot be read
   */
  public static void main(String[] args) throws IOException {
    long nodes =
        args.length == 0
            ? Engine.create().search(Position.initial(), Limits.depth(6)).nodes()
            : Files.readAllLines(Path.of(args[0])).stream().mapToLong(SolverProcess::solve).sum();
    System.out.println("Total nodes: " + nodes);
  }

  private static long solve(String line) {
    String[] problem = line.split(";", -1);
    SearchResult proof = Engine.create().solve(Position.parse(problem[0]));
    if (proof.score().discs() != Integer.parseInt(problem[1])) {
      throw new IllegalStateException(line + " was solved as " + proof.score());
    }
    return proof.nodes();
  }
}
