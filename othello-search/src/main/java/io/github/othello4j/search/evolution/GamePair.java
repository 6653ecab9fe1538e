package io.github.othello4j.search.evolution;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.core.Square;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.EvaluatorSession;
import java.util.List;
import java.util.Random;

/** Two games between evaluators that look one ply ahead: one opening, with each colour. */
record GamePair(Evaluator first, Evaluator second, int randomMoves, long seed) {
  /** Above any output of a network, yet small enough to keep a margin that is added to it. */
  private static final double DECIDED = 1e12;

  /** The first evaluator's wins less its losses, from -2 to 2. */
  int play() {
    Position opening = opening();
    EvaluatorSession one = first.openSession(BoardShape.STANDARD);
    EvaluatorSession other = second.openSession(BoardShape.STANDARD);
    return blacksResult(opening, one, other) - blacksResult(opening, other, one);
  }

  private Position opening() {
    Random random = new Random(seed);
    Position position = Position.initial();
    for (int move = 0; move < randomMoves && !position.isOver(); move++) {
      List<Move> moves = position.legalMoves();
      position = position.play(moves.get(random.nextInt(moves.size())));
    }
    return position;
  }

  private static int blacksResult(Position start, EvaluatorSession black, EvaluatorSession white) {
    Position position = start;
    while (!position.isOver()) {
      position =
          position.play(choose(position, position.sideToMove() == Side.BLACK ? black : white));
    }
    return Integer.signum(position.margin(Side.BLACK));
  }

  /** The move of an engine at depth 1, without the cost of starting a search for each. */
  static Move choose(Position position, EvaluatorSession session) {
    Move best = Move.PASS;
    double bestValue = Double.NEGATIVE_INFINITY;
    for (long squares = position.legalSquares(); squares != 0; squares &= squares - 1) {
      int square = Long.numberOfTrailingZeros(squares);
      long flipped = Bitboards.flips(position.mover(), position.opponent(), square);
      long own = position.mover() | flipped | 1L << square;
      double value =
          valueAfterMove(own, position.opponent() ^ flipped, position.sideToMove(), session);
      if (value > bestValue || best.isPass()) {
        bestValue = value;
        best = Move.of(Square.ofIndex(square));
      }
    }
    return best;
  }

  private static double valueAfterMove(long own, long other, Side side, EvaluatorSession session) {
    if (Bitboards.moves(other, own) != 0) {
      return -session.evaluate(other, own, side.opponent());
    }
    if (Bitboards.moves(own, other) != 0) {
      return session.evaluate(own, other, side);
    }
    int margin = Position.of(own, other, side, BoardShape.STANDARD).margin(side);
    return Integer.signum(margin) * DECIDED + margin;
  }
}
