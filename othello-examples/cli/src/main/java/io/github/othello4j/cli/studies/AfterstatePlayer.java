package io.github.othello4j.cli.studies;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.match.Player;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Plays as in the Othello League: one move in ten at random, and otherwise to the best afterstate,
 * with ties at random.
 *
 * @param value of the board after a move, for the side that made it
 */
record AfterstatePlayer(String name, ToDoubleFunction<Position> value) implements Player {
  private static final double RANDOM_SHARE = 0.1;

  /** How a network for Black plays White. */
  enum AsWhite {
    NEGATES,
    SWAPS
  }

  /** It sees only the discs, and so neither a pass nor the end of the game. */
  static Player of(String name, LeagueNetwork network, AsWhite asWhite) {
    return new AfterstatePlayer(
        name,
        after ->
            after.sideToMove() == Side.WHITE || asWhite == AsWhite.SWAPS
                ? network.value(after.opponent(), after.mover())
                : -network.value(after.mover(), after.opponent()));
  }

  /** An evaluator may be asked only where a disc can be placed, so it does see both. */
  static Player of(String name, Evaluator evaluator) {
    return new AfterstatePlayer(
        name,
        after -> {
          if (after.isOver()) {
            return after.margin(after.sideToMove().opponent()) * (Double.MAX_VALUE / 64);
          }
          return after.mustPass()
              ? evaluator.evaluate(after.play(Move.PASS))
              : -evaluator.evaluate(after);
        });
  }

  @Override
  public Move choose(Position position, RandomGenerator random) {
    List<Move> moves = position.legalMoves();
    if (random.nextDouble() < RANDOM_SHARE) {
      return moves.get(random.nextInt(moves.size()));
    }
    Move best = moves.get(0);
    double most = Double.NEGATIVE_INFINITY;
    int ties = 0;
    for (Move move : moves) {
      double worth = value.applyAsDouble(position.play(move));
      if (!Double.isFinite(worth)) {
        throw new IllegalStateException("it values " + move + " at " + worth);
      }
      ties = worth > most ? 0 : ties;
      if (worth >= most && random.nextInt(++ties) == 0) {
        best = move;
        most = worth;
      }
    }
    return best;
  }
}
