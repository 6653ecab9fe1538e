package io.github.othello4j.core;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Seeded positions and games on every board, as values and as jqwik generators. */
public final class RandomGames {
  private RandomGames() {}

  public static List<BoardShape> allShapes() {
    return IntStream.range(0, 36).mapToObj(i -> BoardShape.of(3 + i / 6, 3 + i % 6)).toList();
  }

  /** Discs scattered at any density and balance, whether or not a game could get there. */
  public static Position scattered(BoardShape shape, Random random) {
    double filled = Math.sqrt(random.nextDouble());
    double movers = random.nextDouble();
    long[] discs = new long[2];
    for (Square square : Square.values()) {
      if (random.nextDouble() < filled) {
        discs[random.nextDouble() < movers ? 0 : 1] |= square.bit() & shape.squares();
      }
    }
    return Position.of(discs[0], discs[1], random.nextBoolean() ? Side.BLACK : Side.WHITE, shape);
  }

  /** Random moves, until the limit or the end. It never stops just after a pass. */
  public static Game played(Position start, int discs, Random random) {
    Game game = Game.from(start);
    for (int i = 0; i < discs && !game.position().isOver(); i++) {
      game = game.passIfForced();
      List<Move> moves = game.position().legalMoves();
      game = game.play(moves.get(random.nextInt(moves.size())));
    }
    return game;
  }

  public static Arbitrary<Position> positions() {
    return games().map(Game::position);
  }

  /** Half are on the 8×8 board, half have a custom start, and most are finished. */
  public static Arbitrary<Game> games() {
    Arbitrary<BoardShape> shapes =
        Arbitraries.oneOf(Arbitraries.just(BoardShape.STANDARD), Arbitraries.of(allShapes()));
    return Combinators.combine(
            shapes,
            Arbitraries.of(false, true),
            Arbitraries.integers().between(0, 90),
            Arbitraries.longs())
        .as(
            (shape, custom, discs, seed) -> {
              Random random = new Random(seed);
              return played(
                  custom ? scattered(shape, random) : Position.initial(shape), discs, random);
            });
  }
}
