package io.github.othello4j.search.tuning;

import io.github.othello4j.core.Game;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Openings and positions from random moves. Balancing them would cost more than the games do. */
final class RandomGames {
  private static final int OPENING_MOVES = 8;

  private RandomGames() {}

  /** An unfinished game of eight moves, or fewer on a small board. */
  static Game opening(Position start, SplittableRandom random) {
    return play(start, Math.min(OPENING_MOVES, start.emptyCount() / 4), random);
  }

  /** The positions of some whole games in which the mover can place a disc. */
  static List<Position> positions(Position start, int games, SplittableRandom random) {
    List<Position> positions = new ArrayList<>();
    for (int game = 0; game < games; game++) {
      positions.addAll(play(start, Integer.MAX_VALUE, random).positions());
    }
    positions.removeIf(position -> position.legalSquares() == 0);
    return positions;
  }

  /** It stops short of a move that ends the game. */
  private static Game play(Position start, int moves, SplittableRandom random) {
    Game game = Game.from(start);
    while (game.moves().size() < moves) {
      List<Move> legal = game.position().legalMoves();
      Game next = game.play(legal.get(random.nextInt(legal.size())));
      if (next.position().isOver()) {
        break;
      }
      game = next;
    }
    return game;
  }
}
