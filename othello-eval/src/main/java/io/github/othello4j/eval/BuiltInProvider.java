package io.github.othello4j.eval;

import io.github.othello4j.eval.internal.heuristic.DiscCount;
import io.github.othello4j.eval.internal.heuristic.Heuristic;
import io.github.othello4j.eval.internal.heuristic.Mobility;
import io.github.othello4j.eval.internal.heuristic.WeightedSquares;
import io.github.othello4j.eval.network.PatternNetwork;
import java.util.List;
import java.util.function.Supplier;

/** Listed in code rather than in a service file, which a fat jar may lose. */
record BuiltInProvider(String name, String description, Supplier<Evaluator> factory)
    implements EvaluatorProvider {
  static List<EvaluatorProvider> all() {
    return List.of(
        new BuiltInProvider(
            "neural",
            "the bundled network, trained by self-play; the default",
            PatternNetwork::bundled),
        new BuiltInProvider("disc-count", "the lead in discs", DiscCount::new),
        new BuiltInProvider(
            "weighted-squares", "a fixed worth for each square", WeightedSquares::new),
        new BuiltInProvider("mobility", "the lead in legal moves", Mobility::new),
        new BuiltInProvider(
            "heuristic",
            "corners, mobility, frontier, stability and parity, by phase",
            Heuristic::new));
  }

  @Override
  public Evaluator create() {
    return factory.get();
  }
}
