package plain;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.util.List;

/** Plays with the bundled weights and with an evaluator found by name, and solves an endgame. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Engine standard = Engine.create();
    Engine named = Engine.builder().evaluator(Evaluators.load("heuristic")).build();
    Position position = Position.initial();
    for (Engine engine : List.of(standard, named)) {
      position = position.play(engine.search(position, Limits.depth(4)).bestMove());
    }
    SearchResult proof =
        standard.solve(
            Position.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X"));
    System.out.println("solved: " + proof.bestMove() + " " + proof.score());
  }
}
