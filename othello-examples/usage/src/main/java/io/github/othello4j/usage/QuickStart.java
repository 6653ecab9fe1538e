package io.github.othello4j.usage;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;

/** The shortest ways to get a move, with the bundled evaluator and with your own. */
final class QuickStart {
  private QuickStart() {}

  static Position playOneMove() {
    // @start region=first-move
    Engine engine = Engine.create(); // thread-safe: one serves every game
    Position position = Position.initial().play(Move.parse("f5"));

    SearchResult result = engine.search(position, Limits.time(Duration.ofMillis(200)));
    position = position.play(result.bestMove()); // Move.PASS when a pass is forced

    System.out.println(result.bestMove() + " " + result.score()); // score: discs ahead at the end
    System.out.println(position.diagram());
    // @end
    return position;
  }

  static Move playGreedily(Position position) {
    // @start region=lambda-evaluator
    Evaluator greedy = p -> p.moverCount() - p.opponentCount(); // for the side to move
    Engine engine = Engine.builder().evaluator(greedy).calibrate().build(); // measures it, once
    Move move = engine.search(position, Limits.time(Duration.ofMillis(200))).bestMove();
    // @end
    return move;
  }
}
