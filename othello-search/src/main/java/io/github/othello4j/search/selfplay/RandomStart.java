package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.search.Engine;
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
 * @param amateur who makes some moves of both sides, if anyone
 */
record RandomStart(
    Position position, boolean isHandicap, @Nullable Beginner beginner, @Nullable Amateur amateur) {
  /** Numbers of moves are for a game of this length, and shrink with a shorter one. */
  private static final int FULL_GAME = 60;

  /** Games from the same start share most of their positions, and fewer moves give few starts. */
  private static final int MIN_OPENING_MOVES = 6;

  private static final int MAX_OPENING_MOVES = 24;

  private static final int WILD_ONE_IN = 8;
  private static final int MAX_WILD_MOVES = 45;
  private static final int HANDICAP_ONE_IN = 25;
  private static final int MAX_HANDICAP_MOVES = 10;
  private static final int MAX_HANDICAP = 4;
  private static final int BEGINNER_ONE_IN = 6;
  private static final int MAX_MOVES_BEFORE_BEGINNER = 6;

  /**
   * The engine ranks the moves of an opening, at one ply.
   *
   * @param likePeople whether the game has an amateur, who also plays the opening
   */
  static RandomStart draw(Position start, Engine engine, boolean likePeople, Random random) {
    Amateur opener = likePeople ? Amateur.draw(engine, random) : Amateur.careless(engine);
    Amateur amateur = likePeople ? opener : null;
    Function<Position, Move> plausible = at -> opener.choose(at, random);
    Function<Position, Move> wild = at -> randomMove(at, random);
    if (random.nextInt(HANDICAP_ONE_IN) == 0) {
      int moves = moves(start, 0, MAX_HANDICAP_MOVES, random);
      return new RandomStart(after(handicap(start, random), moves, plausible), true, null, null);
    }
    if (random.nextInt(BEGINNER_ONE_IN) == 0) {
      int moves = moves(start, 0, MAX_MOVES_BEFORE_BEGINNER, random);
      return new RandomStart(
          after(start, moves, wild), false, Beginner.draw(start, engine, random), amateur);
    }
    if (random.nextInt(WILD_ONE_IN) == 0) {
      return new RandomStart(
          after(start, moves(start, 0, MAX_WILD_MOVES, random), wild), false, null, amateur);
    }
    // Careful moves differ less, so it takes more of them to vary the starts.
    int more = likePeople ? opener.candidates() / 2 : 0;
    int moves = moves(start, MIN_OPENING_MOVES + more, MAX_OPENING_MOVES + more, random);
    return new RandomStart(after(start, moves, plausible), false, null, amateur);
  }

  /** For Monte Carlo tree search, whose temperature chooses the moves. */
  RandomStart withoutWeakPlayers() {
    return new RandomStart(position, isHandicap, null, null);
  }

  /** The beginner, while the casual part of the game lasts. */
  @Nullable Beginner beginnerAt(Position at) {
    return beginner != null && at.emptyCount() >= beginner.untilEmpties() ? beginner : null;
  }

  /** The amateur, for one move in so many. */
  @Nullable Amateur amateurOnceIn(int moves, Random random) {
    return amateur != null && random.nextInt(moves) == 0 ? amateur : null;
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
