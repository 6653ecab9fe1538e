package io.github.othello4j.cli.studies;

import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;

/** Players that search an evaluator to a fixed depth, as the studies' programs do. */
final class FixedDepthPlayers {
  private FixedDepthPlayers() {}

  /** Alpha-beta, which chooses as minimax does. */
  static Player of(Evaluator evaluator, int plies) {
    Engine engine = Engine.builder().evaluator(evaluator).algorithm(Algorithm.alphaBeta()).build();
    return Players.of(engine, Limits.depth(plies));
  }
}
