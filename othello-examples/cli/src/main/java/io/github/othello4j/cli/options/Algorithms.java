package io.github.othello4j.cli.options;

import io.github.othello4j.search.Algorithm;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The search algorithms by the names that the command line gives them. */
public final class Algorithms {
  private Algorithms() {}

  /**
   * {@return the algorithm of a name}
   *
   * @param name in any letter case
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public static Algorithm named(String name) {
    Map<String, Algorithm> known = new LinkedHashMap<>();
    known.put("minimax", Algorithm.minimax());
    known.put("alpha-beta", Algorithm.alphaBeta());
    known.put("iterative-deepening", Algorithm.iterativeDeepening());
    known.put("mcts", Algorithm.mcts());
    known.put("mcts-rollouts", Algorithm.mctsRollouts());
    Algorithm algorithm = known.get(name.toLowerCase(Locale.ROOT));
    if (algorithm == null) {
      throw new IllegalArgumentException(
          "no algorithm is named \"" + name + "\"; known: " + String.join(", ", known.keySet()));
    }
    return algorithm;
  }
}
