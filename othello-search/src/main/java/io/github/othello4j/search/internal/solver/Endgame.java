package io.github.othello4j.search.internal.solver;

import static io.github.othello4j.search.internal.table.Entry.NO_SQUARE;

import io.github.othello4j.core.Bitboards;
import io.github.othello4j.core.Side;
import io.github.othello4j.search.internal.Meter;
import io.github.othello4j.search.internal.MoveList;
import io.github.othello4j.search.internal.Request;
import io.github.othello4j.search.internal.table.BoundsCache;
import io.github.othello4j.search.internal.table.Entry;
import io.github.othello4j.search.internal.table.TableView;
import io.github.othello4j.search.internal.table.TranspositionTable;
import io.github.othello4j.search.internal.threads.Crew;
import io.github.othello4j.search.internal.threads.Split;
import io.github.othello4j.search.internal.threads.Worker;
import org.jspecify.annotations.Nullable;

/**
 * One thread's top tier of the solver, where trees are large enough to repay the shared table, an
 * evaluator's advice and other threads. Margins are in discs.
 */
final class Endgame extends Worker {
  /** The table's kinds 0 and 1 belong to the guide's searches. */
  private static final int KIND = 2;

  /** From here on, looking every child up before searching any saves more than it costs. */
  private static final int CHILD_LOOKUP_EMPTIES = 13;

  /** A smaller tree is done before another thread has joined in. */
  private static final int SPLIT_EMPTIES = 14;

  private final TableView table;
  private final Crew crew;
  private final BoundsCache cache;
  private final FastestFirst middle;
  private final @Nullable Guide guide;
  private final MoveList[] lists;
  private final long board;

  /** The request is the guide's, as from {@link Guide#requestFor}. */
  Endgame(Request request, TranspositionTable table, long cacheBytes, Crew crew) {
    super(new Meter(request.budget()));
    boolean deep = request.position().emptyCount() > FastestFirst.MOST_EMPTIES;
    this.table = new TableView(table);
    this.crew = crew;
    this.cache = new BoundsCache(cacheBytes);
    this.middle =
        new FastestFirst(request.position().shape(), request.settings().scoring(), cache, meter);
    this.guide = deep ? new Guide(request, meter, table) : null;
    this.lists = MoveList.byEmpties(deep ? request.position().emptyCount() : 0);
    this.board = request.position().shape().squares();
  }

  /** A fail-soft bound that tells whether the margin is above alpha, as surely as the pass asks. */
  int scout(long mover, long opponent, int alpha, Pass pass) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    if (guide == null || empties <= FastestFirst.MOST_EMPTIES) {
      return middle.scout(mover, opponent, alpha);
    }
    visit();
    long moves = Bitboards.moves(mover, opponent) & board;
    if (moves == 0) {
      return (Bitboards.moves(opponent, mover) & board) == 0
          ? middle.finalMargin(mover, opponent)
          : -scout(opponent, mover, ~alpha, pass);
    }
    int bound = StableCut.bound(mover, opponent, board, alpha, empties);
    if (bound <= alpha) {
      return bound;
    }
    int hint = NO_SQUARE;
    if (table.find(mover, opponent, KIND)) {
      if (table.found.quality >= pass.quality(empties) && table.found.decides(alpha)) {
        return table.found.bound(alpha);
      }
      hint = table.found.square;
    }
    if (empties >= CHILD_LOOKUP_EMPTIES) {
      bound = lookUpChildren(mover, opponent, alpha, moves, pass, empties);
      if (bound > alpha) {
        return bound;
      }
    }
    int verdict = pass.prunes(empties) ? guide.predict(mover, opponent, alpha, empties, pass) : 0;
    if (verdict != 0) {
      return (alpha | 1) + verdict;
    }
    return scoutMoves(guide, mover, opponent, alpha, pass, moves, hint);
  }

  /** The best square that the table knows, or {@link Entry#NO_SQUARE}. */
  int hint(long mover, long opponent) {
    return table.find(mover, opponent, KIND) ? table.found.square : NO_SQUARE;
  }

  /** A lower bound above alpha, if the table has already refuted the reply to some move. */
  private int lookUpChildren(
      long mover, long opponent, int alpha, long moves, Pass pass, int empties) {
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      long flips = Bitboards.flips(mover, opponent, Long.numberOfTrailingZeros(rest));
      table.touch(opponent ^ flips, mover | flips | (rest & -rest));
    }
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long flips = Bitboards.flips(mover, opponent, square);
      if (table.find(opponent ^ flips, mover | flips | (1L << square), KIND)
          && table.found.quality >= pass.quality(empties - 1)
          && table.found.upper < -alpha) {
        int bound = -table.found.upper;
        table.store(mover, opponent, KIND, pass.quality(empties), alpha, alpha + 1, bound, square);
        return bound;
      }
    }
    return LastMoves.NONE;
  }

  private int scoutMoves(
      Guide guide, long mover, long opponent, int alpha, Pass pass, long moves, int hint) {
    int empties = Long.bitCount(board & ~(mover | opponent));
    int square = hint;
    int best = hint == NO_SQUARE ? LastMoves.NONE : scoutMove(mover, opponent, alpha, pass, hint);
    if (best <= alpha) {
      MoveList list = lists[empties].clear();
      guide.order(mover, opponent, alpha, hint == NO_SQUARE ? moves : moves ^ (1L << hint), list);
      while (best <= alpha && !list.isEmpty()) {
        if (best != LastMoves.NONE && empties >= SPLIT_EMPTIES && crew.hasHelpers()) {
          Split split =
              new Split(mover, opponent, Side.BLACK, alpha, pass.quality(empties), list, best);
          crew.share(split, this);
          best = split.best();
          square = split.bestSquare();
        } else {
          square = list.takeBest();
          best = Math.max(best, scoutMove(mover, opponent, alpha, pass, square));
        }
      }
    }
    table.store(mover, opponent, KIND, pass.quality(empties), alpha, alpha + 1, best, square);
    return best;
  }

  @Override
  protected int scoutMove(Split split, int square) {
    return scoutMove(split.mover, split.opponent, split.alpha, Pass.of(split.depth), square);
  }

  private int scoutMove(long mover, long opponent, int alpha, Pass pass, int square) {
    long flips = Bitboards.flips(mover, opponent, square);
    return -scout(opponent ^ flips, mover | flips | (1L << square), ~alpha, pass);
  }

  @Override
  public void close() {
    super.close();
    cache.close();
  }
}
