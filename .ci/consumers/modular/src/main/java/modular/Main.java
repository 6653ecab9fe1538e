package modular;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;

/** Searches with this module's provider, and with the weights inside the library's module. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Position start = Position.initial();
    Engine own = Engine.builder().evaluator(Evaluators.load("sevens")).build();
    System.out.println("sevens: " + own.search(start, Limits.depth(1)).score());
    SearchResult result = Engine.create().search(start, Limits.depth(6));
    System.out.println(result.line() + " " + result.score() + " " + result.nodes());
  }
}
