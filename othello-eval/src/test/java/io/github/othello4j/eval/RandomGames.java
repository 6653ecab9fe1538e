package io.github.othello4j.eval;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** Seeded games of random moves. */
public final class RandomGames {
  private RandomGames() {}

  public static Game game(long seed) {
    Random random = new Random(seed * 7919);
    Game game = Game.initial();
    while (!game.position().isOver()) {
      List<Move> moves = game.position().legalMoves();
      game = game.play(moves.get(random.nextInt(moves.size())));
    }
    return game;
  }

  /** The positions of the first games in which the mover can place a disc. */
  public static List<Position> positions(int games) {
    return LongStream.range(0, games)
        .boxed()
        .flatMap(seed -> game(seed).positions().stream())
        .filter(position -> position.legalSquares() != 0)
        .toList();
  }
}
