package io.github.othello4j.search.selfplay;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.internal.heuristic.DiscCount;
import io.github.othello4j.eval.internal.heuristic.WeightedSquares;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import java.util.Random;

/**
 * A game's casual start, in which one side grabs discs. A network that has met only itself takes
 * few discs for a strength, and lets such a player wipe it out.
 *
 * @param side the beginner's
 * @param care how much the worth of squares counts beside the discs
 * @param untilEmpties with fewer empty squares, both sides play well
 * @param rival plays the other side at one ply, so that it walks into what its evaluator misjudges
 */
record Beginner(Side side, double care, int untilEmpties, Engine rival) {
  private static final int RANDOM_ONE_IN = 12;

  /** Half of all beginners count only discs. They play a quarter to three quarters of the game. */
  static Beginner draw(Position start, Engine rival, Random random) {
    int empties = start.emptyCount();
    return new Beginner(
        random.nextBoolean() ? Side.BLACK : Side.WHITE,
        random.nextBoolean() ? 0 : 4 * random.nextDouble(),
        empties / 4 + random.nextInt(empties / 2 + 1),
        rival);
  }

  Move choose(Position position, Random random) {
    if (position.sideToMove() != side) {
      return rival.search(position, Limits.depth(1)).bestMove();
    }
    Move best = RandomStart.randomMove(position, random);
    if (random.nextInt(RANDOM_ONE_IN) == 0) {
      return best;
    }
    double least = Double.POSITIVE_INFINITY;
    for (Move move : position.legalMoves()) {
      Position next = position.play(move);
      double left =
          new DiscCount().evaluate(next)
              + care * new WeightedSquares().evaluate(next)
              + random.nextDouble();
      best = left < least ? move : best;
      least = Math.min(least, left);
    }
    return best;
  }
}
