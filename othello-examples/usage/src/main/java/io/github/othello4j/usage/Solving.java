package io.github.othello4j.usage;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.time.Duration;

/** Perfect play in the endgame. */
final class Solving {
  private Solving() {}

  static void solve(Engine engine) {
    // @start region=solve
    Position position =
        Position.parse("OX---XOOXX--OOO-XXOOOOOXXXXOOXXXXXOXOXXXXOXOXOXO-XOOOOOOXXXX-OOO X");
    SearchResult proof = engine.solve(position, Limits.time(Duration.ofSeconds(10)));
    if (proof.score().isExact()) {
      System.out.println(proof.bestMove() + " " + proof.score()); // e1 +2
    }
    // @end
  }
}
