package io.github.othello4j.search.internal.solver;

import static io.github.othello4j.search.internal.Values.DISC;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.BoardShape;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.eval.internal.Heuristic;
import io.github.othello4j.eval.network.PatternNetwork;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.MoveList;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Tune;
import io.github.othello4j.search.internal.Values;
import io.github.othello4j.search.internal.deepening.Midgame;
import io.github.othello4j.search.internal.deepening.ProbCut;
import io.github.othello4j.search.internal.table.TranspositionTable;

/**
 * The solver's advice from shallow searches: which move to try first, and what a selective pass may
 * skip. It changes how long a proof takes, never its result. Its evaluators ignore colour.
 */
final class Guide {
  private static final int REPLY_COST = Tune.of("rc", 700);
  private static final int CORNER_WEIGHT = Tune.of("cw", 1);
  private static final int LOOK_FROM = Tune.of("lf", 14);
  private static final int LOOK_STEP = Tune.of("ls", 25);
  private static final int HOPELESS = Tune.of("hl", 1000);
  private static final int ABOVE = Tune.of("ab", 1600);
  private static final int PROBE_FROM = Tune.of("pf", 12);
  private static final int PROBE_STEP = Tune.of("ps", 20);
  private static final int SLOPE = Tune.of("rsl", 0);

  /** A tree grows with the number of replies, so its cost in the order is their logarithm. */
  private static final int[] REPLY_COSTS = new int[64 * 2];

  static {
    for (int replies = 0; replies < REPLY_COSTS.length; replies++) {
      REPLY_COSTS[replies] =
          (int) (REPLY_COST * StrictMath.log(replies + Tune.of("ro", 10) / 10.0));
    }
  }

  private final Midgame search;
  private final long board;
  private final long corners;

  Guide(Request request, Meter meter, TranspositionTable table) {
    this.search = new Midgame(request, meter, table, null);
    this.board = request.position().shape().squares();
    this.corners = request.position().shape().corners();
  }

  /** The request with an evaluator that is fit to guide, which a user's own may not be. */
  static Request requestFor(Request request) {
    Evaluator evaluator = request.settings().evaluator();
    if (!request.position().shape().equals(BoardShape.STANDARD)) {
      evaluator = new Heuristic();
    } else if (!(evaluator instanceof PatternNetwork)) {
      evaluator = PatternNetwork.bundled();
    }
    return request.with(evaluator);
  }

  /**
   * Adds moves to a list, best for a quick proof first: those that are good and leave few replies.
   */
  void order(long mover, long opponent, int alpha, long moves, MoveList list) {
    if (Long.bitCount(moves) == 1) {
      list.add(Long.numberOfTrailingZeros(moves), 0);
      return;
    }
    int empties = Long.bitCount(board & ~(mover | opponent));
    int depth = Math.max(0, empties - LOOK_FROM) * 10 / LOOK_STEP;
    int target = (alpha | 1) * DISC;
    if (depth > 0 && search.scout(mover, opponent, side(empties), 0, 0) < target - HOPELESS) {
      depth = Math.max(0, depth - 2); // Every move will probably be searched, in whatever order.
    }
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      int value =
          -search.search(
              next, moved, side(empties - 1), -target - ABOVE, -target + HOPELESS, depth);
      long replies = Bitboards.moves(next, moved) & board;
      int weighted = Long.bitCount(replies) + CORNER_WEIGHT * Long.bitCount(replies & corners);
      int discs = Values.isDecided(value) ? ((int) Values.toDiscs(value)) * DISC : value;
      int lead = discs - target;
      int worth = lead > ABOVE ? ABOVE + (lead - ABOVE) / 4 : lead;
      list.add(square, worth - REPLY_COSTS[weighted] * (100 + SLOPE * (empties - 12)) / 100);
    }
  }

  /** Any colour will do, but the table needs the same one each time that a position is met. */
  private static Side side(int empties) {
    return empties % 2 == 0 ? Side.BLACK : Side.WHITE;
  }

  /** 1 if the margin is very likely above alpha, -1 if it is very likely not, and else 0. */
  int predict(long mover, long opponent, int alpha, int empties, Pass pass) {
    int depth = Math.max(0, empties - PROBE_FROM) * 10 / PROBE_STEP;
    int margin = (int) (pass.confidence * DISC * ProbCut.endgameDeviation(empties, depth));
    // Margins are even, so the odd number at or above alpha divides them.
    return search.predict(mover, opponent, side(empties), (alpha | 1) * DISC, margin, depth);
  }
}
