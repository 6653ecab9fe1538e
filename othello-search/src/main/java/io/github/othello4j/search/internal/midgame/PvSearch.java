package io.github.othello4j.search.internal.midgame;

import static io.github.othello4j.search.internal.evaluation.ValueScale.INFINITY;
import static io.github.othello4j.search.internal.table.TableEntry.NO_SQUARE;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.eval.Calibration;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.ordering.HistoryTable;
import io.github.othello4j.search.internal.ordering.MoveList;
import io.github.othello4j.search.internal.parallel.SearchWorker;
import io.github.othello4j.search.internal.parallel.SplitPoint;
import io.github.othello4j.search.internal.parallel.SplitScheduler;
import io.github.othello4j.search.internal.table.EntryKind;
import io.github.othello4j.search.internal.table.PositionCache;
import io.github.othello4j.search.internal.table.TableAccessor;
import io.github.othello4j.search.internal.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/**
 * One thread's principal-variation search (PVS): the first move of a node gets the full window, and
 * the others a null window, with a re-search if they fail high. Values are fail-soft, on the scale
 * of {@link ValueScale}.
 */
public final class PvSearch extends SearchWorker {
  /**
   * From here on, evaluating every move to order them costs less than it saves. Searching them too
   * makes depth 22 take 7% longer.
   */
  private static final int EVALUATED_ORDER_DEPTH = FrontierSearch.MOST_DEPTH + 1;

  /** With 5, a second thread is idle 50% longer. */
  private static final int SPLIT_DEPTH = 4;

  /** A cut that took a search is stored, so that a search which starts again gets back quickly. */
  private static final int STORED_CUT_DEPTH = 4;

  /**
   * A shallower search prunes less, and ends before a {@link FrontierSearch} has learned enough.
   */
  private static final int DEEP = 8;

  private static final int MAX_ORDER_SCORE = 1 << 24;

  final PvTable pvTable;

  private final TableAccessor table;
  private final @Nullable SplitScheduler<PvSearch> scheduler;
  private final HistoryTable history;
  private final LeafSearch leaves;
  private final MoveList[] lists;
  private final long board;
  private final EntryKind blackKind;
  private final EntryKind whiteKind;
  private final @Nullable ProbCut probCut;
  private final @Nullable FrontierSearch frontier;
  private final @Nullable SolvedLeaves solved;

  /** For many shallow searches on the calling thread, in which few positions come up twice. */
  public PvSearch(SearchRequest request, NodeCounter counter, TranspositionTable table) {
    this(request, counter, table, null, null, null);
  }

  /**
   * For one thread of a search by iterative deepening.
   *
   * @param values a cache of static values
   * @param margins a cache for {@link SolvedLeaves}, which are used only if there is one
   */
  PvSearch(
      SearchRequest request,
      NodeCounter counter,
      TranspositionTable table,
      @Nullable PositionCache values,
      @Nullable PositionCache margins,
      @Nullable SplitScheduler<PvSearch> scheduler) {
    super(counter);
    this.table = new TableAccessor(table);
    this.scheduler = scheduler != null && scheduler.hasHelpers() ? scheduler : null;
    this.history = new HistoryTable(request.position().shape());
    this.leaves = new LeafSearch(request, counter, history, values);
    this.board = request.position().shape().squares();
    boolean reference = request.settings().reference();
    this.blackKind = reference ? EntryKind.REFERENCE : EntryKind.MIDGAME_BLACK;
    this.whiteKind = reference ? EntryKind.REFERENCE : EntryKind.MIDGAME_WHITE;
    Calibration pruning = request.settings().pruning();
    boolean isShallow = request.depth() < DEEP;
    this.probCut = pruning == null ? null : new ProbCut(this, leaves, pruning, isShallow);
    this.frontier =
        pruning != null && values != null && !isShallow && paysToPredict(request.settings())
            ? new FrontierSearch(this, leaves, pruning)
            : null;
    this.solved = margins == null ? null : new SolvedLeaves(request, counter, margins);
    int plies = Math.min(request.depth(), request.position().emptyCount());
    this.lists = new MoveList[65];
    this.pvTable = new PvTable(plies);
  }

  /**
   * Predicting moves gains the network 0.8 discs a game at equal time, but costs the heuristic 2: a
   * fast and coarse evaluator takes less time than the prediction.
   */
  private static boolean paysToPredict(EngineSettings settings) {
    return settings.isAccurate() || !CheckedEvaluator.isFast(settings.evaluator());
  }

  /** Null if this search is full-width. */
  public @Nullable ProbCut probCut() {
    return probCut;
  }

  /** The value within a window. Its line is left in {@link #pvTable}, under the depth. */
  public int search(long mover, long opponent, Side side, int alpha, int beta, int depth) {
    pvTable.clear(depth);
    if (solved != null && solved.solves(mover | opponent, depth)) {
      return solved.value(mover, opponent);
    }
    if (depth == 0) {
      return leaves.leaf(mover, opponent, side);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return leaves.isOver(mover, opponent)
          ? leaves.finalValue(mover, opponent)
          : -search(opponent, mover, side.opponent(), -beta, -alpha, depth);
    }
    boolean known = depth > 1 && table.find(mover, opponent, kind(side));
    int tableMove = known ? table.found.square : NO_SQUARE;
    MoveList list = order(mover, opponent, side, moves, tableMove, depth);
    int best = -INFINITY;
    int bestSquare = NO_SQUARE;
    while (!list.isEmpty() && best < beta) {
      int square = list.takeBest();
      long flips = Bitboards.flips(mover, opponent, square);
      long next = opponent ^ flips;
      long moved = mover | flips | (1L << square);
      int floor = Math.max(alpha, best);
      boolean scouted = bestSquare != NO_SQUARE && depth > 1;
      int value = scouted ? -scout(next, moved, side.opponent(), -floor - 1, depth - 1, 0) : 0;
      if (!scouted || (value > floor && value < beta)) {
        value = -search(next, moved, side.opponent(), -beta, -floor, depth - 1);
      }
      if (value > best) {
        best = value;
        bestSquare = square;
        pvTable.extend(depth, square);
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
    if (scheduler != null && depth >= SPLIT_DEPTH && !later.isEmpty()) {
      var unused =
          split(scheduler, mover, opponent, side, alpha, depth, 0, later.copy(), -INFINITY);
    }
  }

  /**
   * A bound that tells whether the value is above alpha: a search with a null window.
   *
   * @param detours how many moves since the principal variation were not their node's first
   */
  int scout(long mover, long opponent, Side side, int alpha, int depth, int detours) {
    if (solved != null && solved.solves(mover | opponent, depth)) {
      return solved.scout(mover, opponent, alpha);
    }
    if (depth == 0) {
      return leaves.leaf(mover, opponent, side);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return leaves.isOver(mover, opponent)
          ? leaves.finalValue(mover, opponent)
          : -scout(opponent, mover, side.opponent(), -alpha - 1, depth, detours);
    }
    int tableMove = NO_SQUARE;
    if (depth > 1 && table.find(mover, opponent, kind(side))) {
      if (table.found.draft >= depth && table.found.decides(alpha)) {
        return table.found.bound(alpha);
      }
      tableMove = table.found.square;
    }
    if (probCut != null && !ValueScale.isDecided(Math.abs(alpha) + 1)) {
      int cut = probCut.test(mover, opponent, side, alpha, depth, moves, detours);
      if (cut != 0) {
        int bound = cut > 0 ? alpha + 1 : alpha;
        if (depth >= STORED_CUT_DEPTH) {
          store(mover, opponent, side, depth, alpha, bound, NO_SQUARE);
        }
        return bound;
      }
      if (frontier != null && depth <= FrontierSearch.MOST_DEPTH) {
        return frontier.scoutMoves(mover, opponent, side, alpha, depth, moves, tableMove, detours);
      }
    }
    return depth == 1
        ? leaves.lastPly(mover, opponent, side, moves, alpha + 1)
        : scoutMoves(mover, opponent, side, alpha, depth, moves, tableMove, detours);
  }

  private int scoutMoves(
      long mover,
      long opponent,
      Side side,
      int alpha,
      int depth,
      long moves,
      int tableMove,
      int detours) {
    int best = -INFINITY;
    int square = tableMove;
    long tried = 0;
    if (tableMove != NO_SQUARE) {
      best = scoutMove(mover, opponent, side, alpha, depth, tableMove, detours);
      tried = 1L << tableMove;
    }
    if (best <= alpha && tried != moves) {
      MoveList list = order(mover, opponent, side, moves ^ tried, NO_SQUARE, depth);
      while (best <= alpha && !list.isEmpty()) {
        int further = tried == 0 ? detours : detours + 1;
        if (scheduler != null && tried != 0 && depth >= SPLIT_DEPTH) {
          SplitPoint<PvSearch> split =
              split(scheduler, mover, opponent, side, alpha, depth, further, list, best);
          best = split.best();
          square = split.bestSquare();
        } else {
          square = list.takeBest();
          best = Math.max(best, scoutMove(mover, opponent, side, alpha, depth, square, further));
          tried |= 1L << square;
        }
      }
    }
    if (best > alpha) {
      history.recordCutoff(side, square, tried & ~(1L << square));
    }
    store(mover, opponent, side, depth, alpha, best, square);
    return best;
  }

  /** Searches the listed moves in parallel, by Young Brothers Wait. */
  private SplitPoint<PvSearch> split(
      SplitScheduler<PvSearch> threads,
      long mover,
      long opponent,
      Side side,
      int alpha,
      int depth,
      int detours,
      MoveList list,
      int best) {
    SplitPoint<PvSearch> split =
        new SplitPoint<>(
            alpha,
            best,
            depth,
            list,
            (worker, square) ->
                worker.scoutMove(mover, opponent, side, alpha, depth, square, detours));
    threads.split(split, this);
    return split;
  }

  private int scoutMove(
      long mover, long opponent, Side side, int alpha, int depth, int square, int detours) {
    long flips = Bitboards.flips(mover, opponent, square);
    long moved = mover | flips | (1L << square);
    return -scout(opponent ^ flips, moved, side.opponent(), -alpha - 1, depth - 1, detours);
  }

  /** Whether a node is one of the {@link SolvedLeaves}. */
  boolean solves(long mover, long opponent, int depth) {
    return solved != null && solved.solves(mover | opponent, depth);
  }

  /** Whether a node's lines end in {@link SolvedLeaves}. */
  boolean isToEnd(long mover, long opponent, int depth) {
    return solved != null && solved.isInReach(mover | opponent, depth);
  }

  /** Remembers the result of a scout. */
  void store(long mover, long opponent, Side side, int depth, int alpha, int bound, int square) {
    table.store(mover, opponent, kind(side), depth, alpha, alpha + 1, bound, square);
  }

  MoveList emptyList(int empties) {
    if (lists[empties] == null) {
      lists[empties] = new MoveList();
    }
    return lists[empties].clear();
  }

  private EntryKind kind(Side side) {
    return side == Side.BLACK ? blackKind : whiteKind;
  }

  private MoveList order(
      long mover, long opponent, Side side, long moves, int tableMove, int depth) {
    MoveList list = emptyList(Long.bitCount(board & ~(mover | opponent)));
    boolean evaluated = depth >= EVALUATED_ORDER_DEPTH && (moves & (moves - 1)) != 0;
    long others = moves;
    if (tableMove != NO_SQUARE) {
      list.add(tableMove, MAX_ORDER_SCORE + 1);
      others ^= 1L << tableMove;
    }
    for (long rest = others; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      list.add(
          square,
          evaluated ? orderScore(mover, opponent, side, square) : history.rate(side, square));
    }
    return list;
  }

  private int orderScore(long mover, long opponent, Side side, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    long next = opponent ^ flips;
    long moved = mover | flips | (1L << square);
    int value = -leaves.leaf(next, moved, side.opponent());
    return Math.max(-MAX_ORDER_SCORE, Math.min(MAX_ORDER_SCORE, value));
  }
}
