package io.github.othello4j.search.internal.deepening;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Scoring;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Judge;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Values;

/** The last ply of a search and its leaves, where a table would cost more than it saves. */
final class Horizon {
  private final Meter meter;
  private final Judge judge;
  private final History history;
  private final long board;
  private final Scoring scoring;

  Horizon(Request request, Meter meter, History history) {
    this.meter = meter;
    this.judge = request.newJudge(meter);
    this.history = history;
    this.board = request.position().shape().squares();
    this.scoring = request.settings().scoring();
  }

  /** The value of a leaf. A forced pass is followed, so the evaluator never sees one. */
  int leaf(long mover, long opponent, Side side) {
    meter.visit();
    if ((Bitboards.moves(mover, opponent) & board) != 0) {
      return judge.value(mover, opponent, side);
    }
    return isOver(mover, opponent)
        ? finalValue(mover, opponent)
        : -judge.value(opponent, mover, side.opponent());
  }

  /** The best of the leaves after some moves, or the first that reaches beta. */
  int lastPly(long mover, long opponent, Side side, long moves, int beta) {
    int best = -Values.INFINITY;
    long untried = moves;
    do {
      int square = history.favourite(side, untried);
      long flips = Bitboards.flips(mover, opponent, square);
      best =
          Math.max(best, -leaf(opponent ^ flips, mover | flips | (1L << square), side.opponent()));
      if (best >= beta) {
        history.reward(side, square, moves ^ untried);
        break;
      }
      untried ^= 1L << square;
    } while (untried != 0);
    return best;
  }

  /** Whether the game is over, given that the mover has no move. */
  boolean isOver(long mover, long opponent) {
    return (Bitboards.moves(opponent, mover) & board) == 0;
  }

  int finalValue(long mover, long opponent) {
    return Values.ofFinished(mover, opponent, board, scoring);
  }
}
