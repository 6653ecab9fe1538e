package io.github.othello4j.cli.studies;

import io.github.othello4j.core.Game;
import io.github.othello4j.eval.Evaluators;
import io.github.othello4j.search.match.Openings;
import io.github.othello4j.search.match.Player;
import io.github.othello4j.search.match.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random openings and games, made without the bundled network. */
final class RandomGames {
  private static final int OPENING_MOVES = 6;

  /** One move in this many is random, in the games that a network learns from. */
  private static final int RANDOM_MOVE_ODDS = 10;

  private RandomGames() {}

  /** Openings of six random moves. */
  static Openings openings(int count, long seed) {
    Random random = new Random(seed);
    return Openings.of(Stream.generate(() -> opening(random)).limit(count).toList());
  }

  /**
   * Whole games of {@code heuristic} at one ply, after a random opening and with some random moves.
   */
  static List<Game> games(int count, long seed) throws InterruptedException {
    Random random = new Random(seed);
    Player careful = FixedDepthPlayers.of(Evaluators.load("heuristic"), 1);
    List<Game> games = new ArrayList<>();
    while (games.size() < count) {
      Game game = opening(random);
      while (!game.position().isOver()) {
        Player player = random.nextInt(RANDOM_MOVE_ODDS) == 0 ? Players.random() : careful;
        game = game.play(player.choose(game.position(), random));
      }
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      games.add(game);
    }
    return games;
  }

  private static Game opening(Random random) {
    Game game = Game.initial();
    for (int move = 0; move < OPENING_MOVES; move++) {
      game = game.play(Players.random().choose(game.position(), random));
    }
    return game;
  }
}
