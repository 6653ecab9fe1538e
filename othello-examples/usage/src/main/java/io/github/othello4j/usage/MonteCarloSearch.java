package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.MctsOptions;
import io.github.othello4j.search.SearchResult;
import java.util.Map;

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

  static Map<Move, Long> explore(Position position) {
    // @start region=mcts-options
    MctsOptions options =
        MctsOptions.defaults().withRootNoise(1, 0.25).withTemperature(1).withBatchSize(8);
    Engine engine = Engine.builder().algorithm(Algorithm.mcts(options)).seed(7).build();
    Map<Move, Long> visits = engine.search(position, Limits.nodes(800)).visits();
    // @end
    return visits;
  }
}
