package io.github.othello4j.search.internal.endgame;

import static io.github.othello4j.search.internal.table.TableEntry.NO_SQUARE;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.endgame.shallow.FastestFirstSearch;
import io.github.othello4j.search.internal.endgame.shallow.StabilityCutoff;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.midgame.ProbCut;
import io.github.othello4j.search.internal.midgame.PvSearch;
import io.github.othello4j.search.internal.ordering.MoveList;
import io.github.othello4j.search.internal.parallel.SearchWorker;
import io.github.othello4j.search.internal.parallel.SplitPoint;
import io.github.othello4j.search.internal.parallel.SplitScheduler;
import io.github.othello4j.search.internal.table.EntryKind;
import io.github.othello4j.search.internal.table.PositionCache;
import io.github.othello4j.search.internal.table.TableAccessor;
import io.github.othello4j.search.internal.table.TableEntry;
import io.github.othello4j.search.internal.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/**
 * One thread's top tier of the solver, where trees are large enough to repay the shared table,
 * ordering by an evaluator, and other threads. Margins are in discs.
 */
final class DeepEndgameSearch extends SearchWorker {
  /** Below any margin. */
  private static final int NONE = -127;

  /** From here on, the enhanced transposition cut-off saves more than it costs: 3% over 13. */
  private static final int ETC_EMPTIES = 15;

  /** A smaller tree is done before another thread has joined in. */
  private static final int SPLIT_EMPTIES = 14;

  /** The shallow searches of ProbCut prune as a midgame search does one detour from its line. */
  private static final int PROBE_DETOURS = 1;

  private final TableAccessor table;
  private final SplitScheduler<DeepEndgameSearch> scheduler;

  private final FastestFirstSearch fastestFirst;
  private final @Nullable EndgameOrdering ordering;
  private final @Nullable ProbCut probCut;
  private final MoveList[] lists;
  private final StabilityCutoff stability;
  private final long board;

  /** The evaluators may be null if the position is too small to reach this tier. */
  DeepEndgameSearch(
      SearchRequest request,
      @Nullable SolverEvaluatorChoice evaluators,
      TranspositionTable table,
      PositionCache cache,
      SplitScheduler<DeepEndgameSearch> scheduler) {
    super(new NodeCounter(request.control()));
    this.table = new TableAccessor(table);
    this.scheduler = scheduler;
    this.fastestFirst =
        new FastestFirstSearch(
            request.position().shape(), request.settings().scoring(), cache, counter);
    this.lists = MoveList.byEmpties(evaluators == null ? 0 : request.position().emptyCount());
    this.stability = new StabilityCutoff(request.position().shape());
    this.board = request.position().shape().squares();
    if (evaluators == null) {
      this.ordering = null;
      this.probCut = null;
    } else {
      PvSearch search = new PvSearch(evaluators.ordering(), counter, table);
      this.ordering = new EndgameOrdering(search, board);
      boolean same = evaluators.selective().equals(evaluators.ordering());
      this.probCut =
          (same ? search : new PvSearch(evaluators.selective(), counter, table)).probCut();
    }
  }

  /** Whether selective passes can prune anything. */
  boolean isSelective() {
    return probCut != null;
  }

  /** A fail-soft bound that tells whether the margin is above alpha, at the given selectivity. */
  int scout(long mover, long opponent, Side side, int alpha, Selectivity selectivity) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    if (ordering == null || empties <= FastestFirstSearch.MOST_EMPTIES) {
      return fastestFirst.scout(mover, opponent, alpha);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return (Bitboards.moves(opponent, mover) & board) == 0
          ? fastestFirst.finalMargin(mover, opponent)
          : -scout(opponent, mover, side.opponent(), ~alpha, selectivity);
    }
    int bound = stability.bound(mover, opponent, alpha, empties);
    if (bound <= alpha) {
      return bound;
    }
    int tableMove = NO_SQUARE;
    if (table.find(mover, opponent, EntryKind.ENDGAME)) {
      if (table.found.draft >= selectivity.draft(empties) && table.found.decides(alpha)) {
        return table.found.bound(alpha);
      }
      tableMove = table.found.square;
    }
    int refuting = empties >= ETC_EMPTIES ? refutingMove(mover, opponent, alpha, moves) : NO_SQUARE;
    if (refuting != NO_SQUARE && table.found.draft >= selectivity.draft(empties - 1)) {
      return store(mover, opponent, alpha, selectivity, -table.found.upper, refuting);
    }
    tableMove = tableMove == NO_SQUARE ? refuting : tableMove;
    if (probCut != null && selectivity.prunes(empties)) {
      int depth = Selectivity.probCutDepth(empties);
      int cut =
          probCut.test(
              mover,
              opponent,
              side,
              (above(alpha) - 1) * ValueScale.DISC,
              depth,
              empties,
              selectivity.deviations,
              PROBE_DETOURS);
      if (cut != 0) {
        return cut > 0 ? above(alpha) : above(alpha) - 2;
      }
    }
    return scoutMoves(ordering, mover, opponent, side, alpha, selectivity, moves, tableMove);
  }

  /** The least margin above alpha that a full board can have. */
  private int above(int alpha) {
    return alpha + 1 + ((alpha + 1 + Long.bitCount(board)) & 1);
  }

  /** The best square in the table, or {@link TableEntry#NO_SQUARE}. */
  int tableMove(long mover, long opponent) {
    return table.find(mover, opponent, EntryKind.ENDGAME) ? table.found.square : NO_SQUARE;
  }

  /**
   * Enhanced transposition cut-off (ETC): of the moves that the table shows to beat alpha, the one
   * with the highest draft, whose entry is left in {@code table.found}. If that is too selective to
   * cut, trying the move first still saves 3%.
   */
  private int refutingMove(long mover, long opponent, int alpha, long moves) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      long flips = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(rest));
      table.prefetch(opponent ^ flips, mover | flips | (rest & -rest));
    }
    int best = NO_SQUARE;
    int draft = -1;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      if (isRefuting(mover, opponent, alpha, square) && table.found.draft > draft) {
        best = square;
        draft = table.found.draft;
      }
    }
    // This loads the entry again, which another thread may have replaced.
    return best != NO_SQUARE && isRefuting(mover, opponent, alpha, best) ? best : NO_SQUARE;
  }

  private boolean isRefuting(long mover, long opponent, int alpha, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    return table.find(opponent ^ flips, mover | flips | (1L << square), EntryKind.ENDGAME)
        && table.found.upper < -alpha;
  }

  private int scoutMoves(
      EndgameOrdering ordering,
      long mover,
      long opponent,
      Side side,
      int alpha,
      Selectivity selectivity,
      long moves,
      int tableMove) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int square = tableMove;
    int best =
        tableMove == NO_SQUARE
            ? NONE
            : scoutMove(mover, opponent, side, alpha, selectivity, tableMove);
    if (best <= alpha) {
      MoveList list = lists[empties].clear();
      ordering.order(
          mover,
          opponent,
          side,
          alpha,
          tableMove == NO_SQUARE ? moves : moves ^ (1L << tableMove),
          list);
      while (best <= alpha && !list.isEmpty()) {
        if (best != NONE && empties >= SPLIT_EMPTIES && scheduler.hasHelpers()) {
          SplitPoint<DeepEndgameSearch> split =
              new SplitPoint<>(
                  alpha,
                  best,
                  empties,
                  list,
                  (worker, move) ->
                      worker.scoutMove(mover, opponent, side, alpha, selectivity, move));
          scheduler.split(split, this);
          best = split.best();
          square = split.bestSquare();
        } else {
          square = list.takeBest();
          best = Math.max(best, scoutMove(mover, opponent, side, alpha, selectivity, square));
        }
      }
    }
    return store(mover, opponent, alpha, selectivity, best, square);
  }

  /** Remembers a node's bound, and returns it. */
  private int store(
      long mover, long opponent, int alpha, Selectivity selectivity, int bound, int square) {
    int draft = selectivity.draft(Long.bitCount(board & ~(mover | opponent)));
    table.store(mover, opponent, EntryKind.ENDGAME, draft, alpha, alpha + 1, bound, square);
    return bound;
  }

  /** Remembers the exact margin of the root, which no node stores, for a session's next search. */
  void storeSolved(Position root, Move best, int margin) {
    table.store(
        root.mover(),
        root.opponent(),
        EntryKind.ENDGAME,
        Selectivity.EXACT.draft(root.emptyCount()),
        margin - 1,
        margin + 1,
        margin,
        best.isPass() ? NO_SQUARE : best.square().index());
  }

  private int scoutMove(
      long mover, long opponent, Side side, int alpha, Selectivity selectivity, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    return -scout(
        opponent ^ flips, mover | flips | (1L << square), side.opponent(), ~alpha, selectivity);
  }
}
