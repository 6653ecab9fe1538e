package io.github.othello4j.usage;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Match;
import io.github.othello4j.search.match.MatchResult;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;

/** Finds out by a match whether an evaluator is better than the built-in heuristic. */
final class Comparing {
  private Comparing() {}

  static boolean isBetter(Evaluator mine) {
    // @start region=match
    Limits limits = Limits.depth(2);
    Evaluator heuristic = Evaluators.load("heuristic");
    Player challenger = Players.of(Engine.builder().evaluator(mine).build(), limits);
    Player champion = Players.of(Engine.builder().evaluator(heuristic).build(), limits);

    MatchResult result = Match.builder().games(100).threads(2).build().play(challenger, champion);
    boolean better = result.isConclusive() && result.pointShare() > 0.5;
    // @end
    return better;
  }
}
