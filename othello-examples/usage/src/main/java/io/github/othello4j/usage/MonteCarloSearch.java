package io.github.othello4j.usage;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;

/** Choosing another algorithm. */
final class MonteCarloSearch {
  private MonteCarloSearch() {}

  static SearchResult search(Position position) {
    // @start region=mcts
    Engine engine = Engine.builder().algorithm(Algorithm.mcts()).build();
    SearchResult result = engine.search(position, Limits.nodes(10_000)); // playouts
    // @end
    return result;
  }
}
