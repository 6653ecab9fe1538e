package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import java.util.Random;

/**
 * How a self-play game begins. Most start near the initial position, but users also ask about wild
 * positions and handicap games, and a network is only right about the kinds that it has seen.
 *
 * @param position the initial one, perhaps with corners given to one side
 * @param randomMoves how many discs are then placed at random, with no label
 */
record RandomStart(Position position, int randomMoves) {
  /** With fewer random moves, many games would be the same. */
  private static final int MIN_EARLY_MOVES = 2;

  private static final int MAX_EARLY_MOVES = 13;
  private static final int MAX_LATE_MOVES = 45;
  private static final int LATE_ONE_IN = 5;
  private static final int HANDICAP_ONE_IN = 25;
  private static final int MAX_HANDICAP_MOVES = 6;
  private static final int[] CORNERS = {0, 7, 56, 63};

  static RandomStart draw(Random random) {
    if (random.nextInt(HANDICAP_ONE_IN) == 0) {
      return new RandomStart(handicap(random), random.nextInt(MAX_HANDICAP_MOVES + 1));
    }
    int moves =
        random.nextInt(LATE_ONE_IN) == 0
            ? random.nextInt(MAX_LATE_MOVES + 1)
            : MIN_EARLY_MOVES + random.nextInt(MAX_EARLY_MOVES - MIN_EARLY_MOVES + 1);
    return new RandomStart(Position.initial(), moves);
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

  boolean isHandicap() {
    return !position.equals(Position.initial());
  }
}
