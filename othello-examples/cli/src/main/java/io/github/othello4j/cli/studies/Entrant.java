package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.support.EvaluatorPath;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;

/** An engine that meets the simple strategies. */
record Entrant(String evaluator, Algorithm algorithm, Effort effort, Player player) {
  /** Every algorithm with each named evaluator; with no names, with all of them and with none. */
  static List<Entrant> all(List<String> evaluators, EvaluatorPath path, boolean full, long seed) {
    Effort depth = Effort.plies(full ? 4 : 2);
    Effort playouts = Effort.playouts(full ? 1000 : 100);
    List<String> names =
        evaluators.isEmpty()
            ? path.providers().stream().map(EvaluatorProvider::name).toList()
            : evaluators;
    List<Entrant> entrants = new ArrayList<>();
    for (String name : names) {
      Engine.Builder engine = Engine.builder().evaluator(path.load(name));
      entrants.add(of(name, engine, Algorithm.minimax(), depth));
      entrants.add(of(name, engine, Algorithm.alphaBeta(), depth));
      entrants.add(of(name, engine, Algorithm.iterativeDeepening(), depth));
      entrants.add(of(name, engine, Algorithm.mcts(), playouts));
    }
    if (evaluators.isEmpty()) {
      entrants.add(of("none", Engine.builder().seed(seed), Algorithm.mctsRollouts(), playouts));
    }
    return entrants;
  }

  private static Entrant of(
      String name, Engine.Builder engine, Algorithm algorithm, Effort effort) {
    return new Entrant(
        name, algorithm, effort, Players.of(engine.algorithm(algorithm).build(), effort.limits()));
  }
}
