package io.github.othello4j.search.match;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.internal.BeyondAndroid;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/**
 * A player that scores each move without search, and breaks ties at random. The scores are for the
 * ordinary game, and count the other way round where fewer discs win.
 */
@BeyondAndroid
record GreedyPlayer(String name, ToIntBiFunction<Position, Move> moveScore) implements Player {
  /** Both are more than any number of flips. */
  private static final int EDGE = 100;

  private static final int CORNER = 200;

  static final GreedyPlayer RANDOM = new GreedyPlayer("random", (position, move) -> 0);
  static final GreedyPlayer WORST =
      new GreedyPlayer("worst", (position, move) -> -flips(position, move));
  static final GreedyPlayer CORNER_BEST =
      new GreedyPlayer(
          "corner-best",
          (position, move) ->
              isOn(position.shape().corners(), move) ? CORNER : flips(position, move));
  static final GreedyPlayer CORNER_SIDE_BEST =
      new GreedyPlayer(
          "corner-side-best",
          (position, move) -> {
            if (isOn(position.shape().corners(), move)) {
              return CORNER;
            }
            return isOn(position.shape().edges(), move) ? EDGE : flips(position, move);
          });

  @Override
  public Move choose(Position position, RandomGenerator random) {
    List<Move> moves = position.legalMoves();
    if (moves.isEmpty()) {
      throw new IllegalArgumentException("the game is over, so there is no move in " + position);
    }
    if (moves.size() == 1) {
      return moves.get(0);
    }
    Move[] favourites = new Move[moves.size()];
    int worthOfADisc = position.shape().margin(1, 0, Scoring.DISC_COUNT);
    int count = 0;
    int best = Integer.MIN_VALUE;
    for (Move move : moves) {
      int score = worthOfADisc * moveScore.applyAsInt(position, move);
      if (score > best) {
        best = score;
        count = 0;
      }
      if (score == best) {
        favourites[count++] = move;
      }
    }
    return favourites[random.nextInt(count)];
  }

  private static int flips(Position position, Move move) {
    return Long.bitCount(position.flips(move));
  }

  private static boolean isOn(long squares, Move move) {
    return (squares & move.square().bit()) != 0;
  }
}
