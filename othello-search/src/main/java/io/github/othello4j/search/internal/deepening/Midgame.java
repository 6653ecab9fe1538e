package io.github.othello4j.search.internal.deepening;

import static io.github.othello4j.search.internal.Values.INFINITY;
import static io.github.othello4j.search.internal.table.Entry.NO_SQUARE;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.MoveList;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.Values;
import io.github.othello4j.search.internal.table.TableView;
import io.github.othello4j.search.internal.table.TranspositionTable;
import io.github.othello4j.search.internal.threads.Crew;
import io.github.othello4j.search.internal.threads.Split;
import io.github.othello4j.search.internal.threads.Worker;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search: the first move of a node gets the whole window, and the
 * others need only be shown to be no better. Values are fail-soft, on the scale of {@link Values}.
 */
public final class Midgame extends Worker {
  /** From here on, evaluating every move to order them costs less than it saves. */
  private static final int EVALUATED_ORDER_DEPTH = 4;

  /** Moves are ordered with a ply of lookahead for every three of depth over this. */
  private static final int LOOKAHEAD_FROM = 7;

  /** A smaller tree is done before another thread has joined in. */
  private static final int SPLIT_DEPTH = 5;

  private static final int LARGEST_MERIT = 1 << 24;

  final Variations variations;

  private final TableView table;
  private final @Nullable Crew crew;
  private final History history;
  private final Horizon horizon;
  private final MoveList[] lists;
  private final long board;
  private final boolean selective;

  /** With a null crew, the search stays on the calling thread. */
  public Midgame(Request request, Meter meter, TranspositionTable table, @Nullable Crew crew) {
    super(meter);
    this.table = new TableView(table);
    this.crew = crew != null && crew.hasHelpers() ? crew : null;
    this.history = new History(request.position().shape());
    this.horizon = new Horizon(request, meter, history);
    this.board = request.position().shape().squares();
    this.selective = request.settings().prunesSelectively();
    int plies = Math.min(request.depth(), request.position().emptyCount());
    this.lists = new MoveList[65];
    this.variations = new Variations(plies);
  }

  /** The value within a window. Its line is left in {@link #variations}, under the depth. */
  public int search(long mover, long opponent, Side side, int alpha, int beta, int depth) {
    variations.clear(depth);
    if (depth == 0) {
      return horizon.leaf(mover, opponent, side);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return horizon.isOver(mover, opponent)
          ? horizon.finalValue(mover, opponent)
          : -search(opponent, mover, side.opponent(), -beta, -alpha, depth);
    }
    boolean known = depth > 1 && table.find(mover, opponent, kind(side));
    int hint = known ? table.found.square : NO_SQUARE;
    MoveList list = order(mover, opponent, side, moves, hint, depth);
    int best = -INFINITY;
    int bestSquare = NO_SQUARE;
    while (!list.isEmpty() && best < beta) {
      int square = list.takeBest();
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      int floor = Math.max(alpha, best);
      boolean scouted = bestSquare != NO_SQUARE && depth > 1;
      int value = scouted ? -scout(next, moved, side.opponent(), -floor - 1, depth - 1) : 0;
      if (!scouted || (value > floor && value < beta)) {
        value = -search(next, moved, side.opponent(), -beta, -floor, depth - 1);
      }
      if (value > best) {
        best = value;
        bestSquare = square;
        variations.extend(depth, square);
        if (best < beta) {
          scoutAhead(mover, opponent, side, Math.max(alpha, best), depth, list);
        }
      }
    }
    if (depth > 1) {
      table.store(mover, opponent, kind(side), depth, alpha, beta, best, bestSquare);
    }
    return best;
  }

  /**
   * Lets all threads scout a node's later moves until one beats alpha. That only fills the table,
   * from which the caller's own pass over those moves is then answered.
   */
  void scoutAhead(long mover, long opponent, Side side, int alpha, int depth, MoveList later) {
    if (crew != null && depth >= SPLIT_DEPTH && !later.isEmpty()) {
      crew.share(new Split(mover, opponent, side, alpha, depth, later.copy(), -INFINITY), this);
    }
  }

  /** A bound that tells whether the value is above alpha: a search with a null window. */
  public int scout(long mover, long opponent, Side side, int alpha, int depth) {
    if (depth == 0) {
      return horizon.leaf(mover, opponent, side);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return horizon.isOver(mover, opponent)
          ? horizon.finalValue(mover, opponent)
          : -scout(opponent, mover, side.opponent(), -alpha - 1, depth);
    }
    if (depth == 1) {
      return horizon.lastPly(mover, opponent, side, moves, alpha + 1);
    }
    int hint = NO_SQUARE;
    if (table.find(mover, opponent, kind(side))) {
      if (table.found.quality >= depth && table.found.decides(alpha)) {
        return table.found.bound(alpha);
      }
      hint = table.found.square;
    }
    if (selective && depth >= ProbCut.LEAST_DEPTH && !Values.isDecided(Math.abs(alpha) + 1)) {
      int margin = ProbCut.margin(Long.bitCount(~(mover | opponent)), depth);
      int verdict = predict(mover, opponent, side, alpha, margin, ProbCut.shallowDepth(depth));
      if (verdict != 0) {
        return verdict > 0 ? alpha + 1 : alpha;
      }
    }
    return scoutMoves(mover, opponent, side, alpha, depth, moves, hint);
  }

  /** 1 if a shallow search is more than a margin above alpha, -1 if that far below, else 0. */
  public int predict(long mover, long opponent, Side side, int alpha, int margin, int depth) {
    long lead = horizon.leaf(mover, opponent, side) - (long) alpha;
    if (depth == 0) {
      return Math.abs(lead) > margin ? Long.signum(lead) : 0;
    }
    // The shallow search seldom succeeds unless the position itself leans that way.
    if (Math.abs(lead) < margin / 4) {
      return 0;
    }
    if (lead > 0) {
      return scout(mover, opponent, side, alpha + margin, depth) > alpha + margin ? 1 : 0;
    }
    return scout(mover, opponent, side, alpha - margin, depth) <= alpha - margin ? -1 : 0;
  }

  private int scoutMoves(
      long mover, long opponent, Side side, int alpha, int depth, long moves, int hint) {
    int best = -INFINITY;
    int square = hint;
    long tried = 0;
    if (hint != NO_SQUARE) {
      best = scoutMove(mover, opponent, side, alpha, depth, hint);
      tried = 1L << hint;
    }
    if (best <= alpha && tried != moves) {
      MoveList list = order(mover, opponent, side, moves ^ tried, NO_SQUARE, depth);
      while (best <= alpha && !list.isEmpty()) {
        if (crew != null && tried != 0 && depth >= SPLIT_DEPTH) {
          Split split = new Split(mover, opponent, side, alpha, depth, list, best);
          crew.share(split, this);
          best = split.best();
          square = split.bestSquare();
        } else {
          square = list.takeBest();
          best = Math.max(best, scoutMove(mover, opponent, side, alpha, depth, square));
          tried |= 1L << square;
        }
      }
    }
    if (best > alpha) {
      history.reward(side, square, tried & ~(1L << square));
    }
    table.store(mover, opponent, kind(side), depth, alpha, alpha + 1, best, square);
    return best;
  }

  @Override
  protected int scoutMove(Split split, int square) {
    return scoutMove(split.mover, split.opponent, split.side, split.alpha, split.depth, square);
  }

  private int scoutMove(long mover, long opponent, Side side, int alpha, int depth, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    long moved = mover | flips | (1L << square);
    return -scout(opponent ^ flips, moved, side.opponent(), -alpha - 1, depth - 1);
  }

  /** An evaluator may depend on colour, so the table tells the colours apart. */
  private static int kind(Side side) {
    return side == Side.BLACK ? 0 : 1;
  }

  private MoveList order(long mover, long opponent, Side side, long moves, int hint, int depth) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    if (lists[empties] == null) {
      lists[empties] = new MoveList();
    }
    MoveList list = lists[empties].clear();
    boolean evaluated = depth >= EVALUATED_ORDER_DEPTH && (moves & (moves - 1)) != 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      if (square == hint) {
        list.add(square, LARGEST_MERIT + 1);
      } else {
        list.add(
            square,
            evaluated ? merit(mover, opponent, side, square, depth) : history.rate(side, square));
      }
    }
    return list;
  }

  private int merit(long mover, long opponent, Side side, int square, int depth) {
    long flips = Bitboards.flips(mover, opponent, square);
    long next = opponent ^ flips;
    long moved = mover | flips | (1L << square);
    int lookahead = Math.max(0, depth - LOOKAHEAD_FROM) / 3;
    int value = -search(next, moved, side.opponent(), -INFINITY, INFINITY, lookahead);
    return Math.max(-LARGEST_MERIT, Math.min(LARGEST_MERIT, value));
  }
}
