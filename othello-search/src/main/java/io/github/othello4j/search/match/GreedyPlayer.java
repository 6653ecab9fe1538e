package io.github.othello4j.search.match;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Square;
import io.github.othello4j.core.internal.BeyondAndroid;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/** A player that scores each move without search, and breaks ties at random. */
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
          (position, move) -> borders(position, move) == 2 ? CORNER : flips(position, move));
  static final GreedyPlayer CORNER_SIDE_BEST =
      new GreedyPlayer(
          "corner-side-best",
          (position, move) ->
              switch (borders(position, move)) {
                case 2 -> CORNER;
                case 1 -> EDGE;
                default -> flips(position, move);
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
    int count = 0;
    int best = Integer.MIN_VALUE;
    for (Move move : moves) {
      int score = moveScore.applyAsInt(position, move);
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

  /** How many sides of the board a move touches. */
  private static int borders(Position position, Move move) {
    BoardShape shape = position.shape();
    Square square = move.square();
    return (square.column() == 0 || square.column() == shape.columns() - 1 ? 1 : 0)
        + (square.row() == 0 || square.row() == shape.rows() - 1 ? 1 : 0);
  }
}
