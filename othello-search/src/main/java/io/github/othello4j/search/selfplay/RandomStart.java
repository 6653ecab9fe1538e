package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.ScoredMove;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a self-play game's labels begin. Most starts are plausible openings, but users also ask
 * about wild positions, handicap games and beginners' games, and a network is only right about the
 * kinds that it has seen.
 *
 * @param position it may be over
 * @param isHandicap whether one side was given corners
 * @param beginner who plays one side, if anyone
 */
record RandomStart(Position position, boolean isHandicap, @Nullable Beginner beginner) {
  /** Numbers of moves are for a game of this length, and shrink with a shorter one. */
  private static final int FULL_GAME = 60;

  /** Games from the same start share most of their positions, and fewer moves give few starts. */
  private static final int MIN_OPENING_MOVES = 6;

  private static final int MAX_OPENING_MOVES = 24;

  /** An opening move is the best of this many random ones, which works on any scale of values. */
  private static final int CANDIDATES = 3;

  private static final int WILD_ONE_IN = 8;
  private static final int MAX_WILD_MOVES = 45;
  private static final int HANDICAP_ONE_IN = 25;
  private static final int MAX_HANDICAP_MOVES = 10;
  private static final int MAX_HANDICAP = 4;
  private static final int BEGINNER_ONE_IN = 6;
  private static final int MAX_MOVES_BEFORE_BEGINNER = 6;

  /** The engine ranks the moves of an opening, at one ply. */
  static RandomStart draw(Position start, Engine engine, Random random) {
    Function<Position, Move> plausible = at -> plausibleMove(at, engine, random);
    Function<Position, Move> wild = at -> randomMove(at, random);
    if (random.nextInt(HANDICAP_ONE_IN) == 0) {
      int moves = moves(start, 0, MAX_HANDICAP_MOVES, random);
      return new RandomStart(after(handicap(start, random), moves, plausible), true, null);
    }
    if (random.nextInt(BEGINNER_ONE_IN) == 0) {
      int moves = moves(start, 0, MAX_MOVES_BEFORE_BEGINNER, random);
      return new RandomStart(
          after(start, moves, wild), false, Beginner.draw(start, engine, random));
    }
    if (random.nextInt(WILD_ONE_IN) == 0) {
      return new RandomStart(
          after(start, moves(start, 0, MAX_WILD_MOVES, random), wild), false, null);
    }
    int moves = moves(start, MIN_OPENING_MOVES, MAX_OPENING_MOVES, random);
    return new RandomStart(after(start, moves, plausible), false, null);
  }

  /** For Monte Carlo tree search, whose temperature chooses the moves. */
  RandomStart withoutBeginner() {
    return new RandomStart(position, isHandicap, null);
  }

  private static int moves(Position start, int least, int most, Random random) {
    return (least + random.nextInt(most - least + 1)) * start.emptyCount() / FULL_GAME;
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

  /** The start with up to four of its empty corners for one side. */
  private static Position handicap(Position start, Random random) {
    List<Square> empty =
        Square.listOf(start.shape().corners() & ~(start.mover() | start.opponent()));
    int count = Math.min(empty.size(), 1 + random.nextInt(MAX_HANDICAP));
    long corners = 0;
    while (Long.bitCount(corners) < count) {
      corners |= empty.get(random.nextInt(empty.size())).bit();
    }
    long forMover = random.nextBoolean() ? corners : 0;
    return Position.of(
        start.mover() | forMover,
        start.opponent() | (corners ^ forMover),
        start.sideToMove(),
        start.shape());
  }
}
