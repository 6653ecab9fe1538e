package io.github.othello4j.search.internal.midgame;

import static io.github.othello4j.search.internal.ordering.CutoffPredictor.ONE;
import static io.github.othello4j.search.internal.table.TableEntry.NO_SQUARE;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.ordering.CutoffPredictor;
import io.github.othello4j.search.internal.ordering.MoveList;

/**
 * Late move pruning in the last plies of a selective search. Evaluating moves is most of the work
 * there, so a {@link CutoffPredictor} orders them, and those with little chance are left out.
 */
final class FrontierSearch {
  /** Above this, moves are evaluated to order them. */
  static final int MOST_DEPTH = 3;

  /** A chance of 7%. Anything from 6% to 15% plays as well. */
  private static final int LEAST_LOG_ODDS = -13 * ONE / 5;

  /** A situation is a depth and a lead over alpha, in quarters of a deviation, up to this many. */
  private static final int MOST_LEAD = 12;

  private final PvSearch search;
  private final LeafSearch leaves;
  private final CutoffPredictor predictor;
  private final long board;

  /** By empty squares, what turns a lead over alpha into log-odds: one for each deviation. */
  private final double[] scales;

  FrontierSearch(PvSearch search, LeafSearch leaves, Calibration calibration) {
    this.search = search;
    this.leaves = leaves;
    this.predictor = new CutoffPredictor(calibration.shape());
    this.board = calibration.shape().squares();
    this.scales = new double[Long.bitCount(board) + 1];
    for (int empties = 0; empties < scales.length; empties++) {
      scales[empties] = ONE / (ValueScale.DISC * calibration.deviation(empties, 0, 2));
    }
  }

  /** As {@link PvSearch#scout}, for a node that has moves and that nothing has cut. */
  int scoutMoves(
      long mover,
      long opponent,
      Side side,
      int alpha,
      int depth,
      long moves,
      int tableMove,
      int detours) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int lead = logOdds(leaves.staticValue(mover, opponent, side), alpha, empties) / (ONE / 4);
    int situation =
        depth * (2 * MOST_LEAD + 1) + MOST_LEAD + Math.max(-MOST_LEAD, Math.min(MOST_LEAD, lead));
    int best = -ValueScale.INFINITY;
    int square = tableMove;
    long untried = moves;
    if (tableMove != NO_SQUARE) {
      best = scoutMove(mover, opponent, side, alpha, depth, situation, tableMove, detours);
      untried ^= 1L << tableMove;
    }
    if (best <= alpha) {
      MoveList list = search.emptyList(empties);
      predictor.order(mover, opponent, side, situation, untried, list);
      while (best <= alpha && !list.isEmpty()) {
        square = list.takeBest();
        if (untried != moves && list.takenScore() < LEAST_LOG_ODDS) {
          best = alpha; // The moves left out may be better than those tried.
          break;
        }
        int further = untried == moves ? detours : detours + 1;
        int value = scoutMove(mover, opponent, side, alpha, depth, situation, square, further);
        best = Math.max(best, value);
        untried ^= 1L << square;
      }
    }
    if (depth > 1) {
      search.store(mover, opponent, side, depth, alpha, best, square);
    }
    return best;
  }

  /** The predictor learns from the static value, as a pruned search returns no more than alpha. */
  private int scoutMove(
      long mover,
      long opponent,
      Side side,
      int alpha,
      int depth,
      int situation,
      int square,
      int detours) {
    long flips = Bitboards.flips(mover, opponent, square);
    long next = opponent ^ flips;
    long moved = mover | flips | (1L << square);
    int value = -search.scout(next, moved, side.opponent(), -alpha - 1, depth - 1, detours);
    int estimate =
        depth == 1 || search.solves(next, moved, depth - 1)
            ? value
            : -leaves.staticValue(next, moved, side.opponent());
    int empties = Long.bitCount(board & ~(mover | opponent));
    int chance = CutoffPredictor.chance(logOdds(estimate, alpha, empties));
    predictor.learn(mover, opponent, side, situation, square, flips, chance);
    return value;
  }

  private int logOdds(int value, int alpha, int empties) {
    return (int) (((double) value - alpha) * scales[empties]);
  }
}
