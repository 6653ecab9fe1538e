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
  private static final int MIN_MOVES = 2;
  private static final int MAX_EARLY_MOVES = 13;
  private static final int MAX_LATE_MOVES = 45;
  private static final int LATE_ONE_IN = 5;
  private static final int HANDICAP_ONE_IN = 40;
  private static final int MAX_HANDICAP_MOVES = 6;
  private static final int[] CORNERS = {0, 7, 56, 63};

  static RandomStart draw(Random random) {
    if (random.nextInt(HANDICAP_ONE_IN) == 0) {
      return new RandomStart(handicap(random), random.nextInt(MAX_HANDICAP_MOVES + 1));
    }
    int most = random.nextInt(LATE_ONE_IN) == 0 ? MAX_LATE_MOVES : MAX_EARLY_MOVES;
    return new RandomStart(Position.initial(), MIN_MOVES + random.nextInt(most - MIN_MOVES + 1));
  }

  /** The initial position with one to four corners for one side. */
  private static Position handicap(Random random) {
    int chosen = 1 + random.nextInt((1 << CORNERS.length) - 1);
    long corners = 0;
    for (int i = 0; i < CORNERS.length; i++) {
      corners |= (long) (chosen >> i & 1) << CORNERS[i];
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
