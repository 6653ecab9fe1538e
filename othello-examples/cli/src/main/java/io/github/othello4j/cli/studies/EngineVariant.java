package io.github.othello4j.cli.studies;

import io.github.othello4j.cli.options.EvaluatorPath;
import io.github.othello4j.eval.EvaluatorProvider;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;

/** An evaluator, an algorithm and limits, to be played against the simple strategies. */
record EngineVariant(
    String evaluator, Algorithm algorithm, StudyLimits searchLimits, Player player) {
  /** Every algorithm with each named evaluator; with no names, with all of them and with none. */
  static List<EngineVariant> all(
      List<String> evaluators, EvaluatorPath path, boolean full, long seed) {
    StudyLimits depth = StudyLimits.plies(full ? 4 : 2);
    StudyLimits playouts = StudyLimits.playouts(full ? 1000 : 100);
    List<String> names =
        evaluators.isEmpty()
            ? path.providers().stream().map(EvaluatorProvider::name).toList()
            : evaluators;
    List<EngineVariant> variants = new ArrayList<>();
    for (String name : names) {
      Engine.Builder engine = Engine.builder().evaluator(path.load(name));
      variants.add(of(name, engine, Algorithm.minimax(), depth));
      variants.add(of(name, engine, Algorithm.alphaBeta(), depth));
      variants.add(of(name, engine, Algorithm.iterativeDeepening(), depth));
      variants.add(of(name, engine, Algorithm.mcts(), playouts));
    }
    if (evaluators.isEmpty()) {
      variants.add(of("none", Engine.builder().seed(seed), Algorithm.mctsRollouts(), playouts));
    }
    return variants;
  }

  private static EngineVariant of(
      String name, Engine.Builder engine, Algorithm algorithm, StudyLimits searchLimits) {
    return new EngineVariant(
        name,
        algorithm,
        searchLimits,
        Players.of(engine.algorithm(algorithm).build(), searchLimits.limits()));
  }
}
