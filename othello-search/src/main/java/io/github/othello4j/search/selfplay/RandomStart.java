package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * Where a self-play game's labels begin. Most starts are plausible openings, but users also ask
 * about wild positions and handicap games, and a network is only right about the kinds that it has
 * seen.
 *
 * @param position it may be over
 * @param isHandicap whether one side was given corners
 */
record RandomStart(Position position, boolean isHandicap) {
  /** Games from the same start share most of their positions, and fewer moves give few starts. */
  private static final int MIN_OPENING_MOVES = 6;

  private static final int MAX_OPENING_MOVES = 24;

  /** An opening move is the best of this many random ones, which works on any scale of values. */
  private static final int CANDIDATES = 3;

  private static final int WILD_ONE_IN = 8;
  private static final int MAX_WILD_MOVES = 45;
  private static final int HANDICAP_ONE_IN = 25;
  private static final int MAX_HANDICAP_MOVES = 10;
  private static final int[] CORNERS = {0, 7, 56, 63};

  /** The engine ranks the moves of an opening, at one ply. */
  static RandomStart draw(Engine engine, Random random) {
    Function<Position, Move> plausible = at -> plausibleMove(at, engine, random);
    if (random.nextInt(HANDICAP_ONE_IN) == 0) {
      Position start = handicap(random);
      return new RandomStart(after(start, random.nextInt(MAX_HANDICAP_MOVES + 1), plausible), true);
    }
    if (random.nextInt(WILD_ONE_IN) == 0) {
      int moves = random.nextInt(MAX_WILD_MOVES + 1);
      return new RandomStart(after(Position.initial(), moves, at -> randomMove(at, random)), false);
    }
    int moves = MIN_OPENING_MOVES + random.nextInt(MAX_OPENING_MOVES - MIN_OPENING_MOVES + 1);
    return new RandomStart(after(Position.initial(), moves, plausible), false);
  }

  private static Position after(Position start, int moves, Function<Position, Move> player) {
    Position position = start;
    for (int i = 0; i < moves && !position.isOver(); i++) {
      position = position.play(player.apply(position));
    }
    return position;
  }

  static Move randomMove(Position position, Random random) {
    List<Move> legal = position.legalMoves();
    return legal.get(random.nextInt(legal.size()));
  }

  private static Move plausibleMove(Position position, Engine engine, Random random) {
    List<ScoredMove> ranked = engine.analyze(position, Limits.depth(1)).moves();
    int rank = ranked.size();
    for (int i = 0; i < CANDIDATES; i++) {
      rank = Math.min(rank, random.nextInt(ranked.size()));
    }
    return ranked.get(rank).move();
  }

  /** The initial position with one to four corners for one side. */
  private static Position handicap(Random random) {
    int count = 1 + random.nextInt(CORNERS.length);
    long corners = 0;
    while (Long.bitCount(corners) < count) {
      corners |= 1L << CORNERS[random.nextInt(CORNERS.length)];
    }
    long forMover = random.nextBoolean() ? corners : 0;
    Position initial = Position.initial();
    return Position.of(
        initial.mover() | forMover,
        initial.opponent() | (corners ^ forMover),
        Side.BLACK,
        BoardShape.STANDARD);
  }
}
