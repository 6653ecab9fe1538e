package io.github.othello4j.search.internal.midgame;

import static io.github.othello4j.search.internal.evaluation.ValueScale.INFINITY;

import io.github.othello4j.core.Move;
import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.PvLine;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.ordering.MoveList;
import io.github.othello4j.search.internal.parallel.SplitScheduler;
import io.github.othello4j.search.internal.table.PositionCache;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The midgame's root: iterative deepening with aspiration windows. */
public final class IterativeDeepening {
  /** Most values stay this near to the last iteration's, and a narrow window cuts more. */
  private static final int ASPIRATION = 2 * ValueScale.DISC;

  /** A side of the window that fails moves out by doubling steps up to this, and then opens. */
  private static final int WIDEST_ASPIRATION = 8 * ValueScale.DISC;

  /** Shallower searches are too small for a narrow window to repay a second try. */
  private static final int ASPIRATION_DEPTH = 4;

  private final SearchRequest request;
  private final PvSearch search;
  private final boolean all;
  private final MoveStability stability;

  /** Best first. Unless all moves are wanted, only the first has a true value. */
  private List<PvLine> lines;

  private int completed;

  /** How many lines, from the first, the current iteration has dealt with. */
  private int searched;

  /** The search's nodes when the current iteration had dealt with its first move. */
  private long nodesAfterFirstMove;

  private IterativeDeepening(SearchRequest request, PvSearch search, boolean inSession) {
    this.request = request;
    this.search = search;
    this.all = request.goal() == SearchRequest.Goal.ALL_MOVES;
    this.stability = new MoveStability(inSession && !all);
    this.lines = new ArrayList<>(SearchOutcome.unsearched(request.position()).lines());
  }

  /** Searches to the request's depth, which is less than the number of empty squares. */
  public static SearchOutcome search(SearchRequest request, Workspace workspace) {
    return search(request, workspace, false);
  }

  /**
   * A selective search, whose last iteration sees the end through {@link SolvedLeaves}. It chooses
   * better moves than the solver's selective passes do in the same time.
   */
  public static SearchOutcome searchToEnd(SearchRequest request, Workspace workspace) {
    int empties = request.position().emptyCount();
    int depth = Math.max(empties - SolvedLeaves.REACH, empties / 2);
    return search(request.toDepth(depth), workspace, true);
  }

  private static SearchOutcome search(SearchRequest request, Workspace workspace, boolean toEnd) {
    // The tree grows at most about threefold a ply, and one node in eight gets an entry of 32
    // bytes.
    double nodes =
        Math.min((double) request.control().expectedMaxNodes(), 50 * Math.pow(3, request.depth()));
    SearchControl control = request.control();
    long memory = request.settings().memory();
    int threads = request.settings().threads();
    long cacheBytes = PositionCache.size(8 * nodes, memory, threads);
    long solvedBytes = toEnd ? Math.min(SolvedLeaves.CACHE_BYTES, cacheBytes) : 0;
    TranspositionTable table =
        workspace.table(4 * nodes, memory - threads * (cacheBytes + solvedBytes), control);
    try (SplitScheduler<PvSearch> scheduler =
            new SplitScheduler<>(
                workspace.helpers(),
                control,
                shared ->
                    new PvSearch(
                        request,
                        new NodeCounter(control),
                        table,
                        workspace.cache(cacheBytes),
                        toEnd ? workspace.cache(solvedBytes) : null,
                        shared));
        PvSearch search = scheduler.newWorker()) {
      return new IterativeDeepening(request, search, workspace.isLasting()).deepen();
    }
  }

  private SearchOutcome deepen() {
    double extension = 1;
    try {
      while (completed < request.depth() && request.control().allowsIteration(extension)) {
        if (completed == 0) {
          scoreFirstPly();
        } else if (all) {
          scoreAll(completed + 1);
        } else {
          findBest(completed + 1);
        }
        completed++;
        search.flushNodes();
        extension = extension();
        request.listener().accept(outcome());
      }
    } catch (SearchAborted aborted) {
      avoidKnownLoss();
    }
    return outcome();
  }

  /** The factor on the soft time limit. A forced move needs none. */
  private double extension() {
    long nodes = request.control().nodes();
    return lines.size() == 1 && !all
        ? 0
        : stability.extensionAfter(lines.get(0).first(), nodes - nodesAfterFirstMove, nodes);
  }

  /**
   * If a stopped iteration has proven its best move lost, promotes one that it has not searched.
   */
  private void avoidKnownLoss() {
    for (int i = searched;
        !all && i < lines.size() && lines.get(0).value() <= -ValueScale.WIN;
        i++) {
      if (!ValueScale.isDecided(lines.get(i).value())) {
        lines.add(0, lines.remove(i));
      }
    }
  }

  private SearchOutcome outcome() {
    return new SearchOutcome(List.copyOf(lines), completed, false);
  }

  /** Sorts as it goes, so that a slow evaluator's unfinished ply still puts its best first. */
  private void scoreFirstPly() {
    for (int i = 0; i < lines.size(); i++) {
      lines.set(i, aspirationSearch(lines.get(i), 1));
      for (int at = i; at > 0 && lines.get(at).value() > lines.get(at - 1).value(); at--) {
        Collections.swap(lines, at, at - 1);
      }
    }
  }

  private void scoreAll(int depth) {
    List<PvLine> deeper = new ArrayList<>();
    for (PvLine line : lines) {
      deeper.add(aspirationSearch(line, depth));
    }
    deeper.sort(Comparator.comparingInt(PvLine::value).reversed());
    lines = deeper;
  }

  /** Keeps the best line first at every moment, so that a stopped iteration is still of use. */
  private void findBest(int depth) {
    searched = lines.size();
    lines.set(0, aspirationSearch(lines.get(0), depth));
    searched = 1;
    search.flushNodes();
    nodesAfterFirstMove = request.control().nodes();
    scoutAhead(searched, depth);
    for (; searched < lines.size(); searched++) {
      Move move = lines.get(searched).first();
      Position next = request.position().play(move);
      int best = lines.get(0).value();
      if (-search.scout(next.mover(), next.opponent(), next.sideToMove(), -best - 1, depth - 1, 0)
          > best) {
        PvLine line = searchRootMove(move, best, INFINITY, depth);
        if (line.value() > best) {
          lines.remove(searched);
          lines.add(0, line);
          scoutAhead(searched + 1, depth);
        }
      }
    }
  }

  private void scoutAhead(int from, int depth) {
    MoveList later = new MoveList();
    for (int i = from; i < lines.size(); i++) {
      later.add(lines.get(i).first().square().index(), -i);
    }
    Position root = request.position();
    search.scoutAhead(
        root.mover(), root.opponent(), root.sideToMove(), lines.get(0).value(), depth, later);
  }

  /** The true value of a move, tried first in a window around its last one. */
  private PvLine aspirationSearch(PvLine last, int depth) {
    boolean narrow = depth >= ASPIRATION_DEPTH && !ValueScale.isDecided(last.value());
    int alpha = narrow ? last.value() - ASPIRATION : -INFINITY;
    int beta = narrow ? last.value() + ASPIRATION : INFINITY;
    for (int step = ASPIRATION; ; step *= 2) {
      PvLine line = searchRootMove(last.first(), alpha, beta, depth);
      boolean open = step > WIDEST_ASPIRATION || ValueScale.isDecided(line.value());
      if (line.value() <= alpha) {
        alpha = open ? -INFINITY : line.value() - step;
      } else if (line.value() >= beta) {
        beta = open ? INFINITY : line.value() + step;
      } else {
        return line;
      }
    }
  }

  private PvLine searchRootMove(Move move, int alpha, int beta, int depth) {
    Position next = request.position().play(move);
    int left = move.isPass() ? depth : depth - 1;
    int value =
        search.search(next.mover(), next.opponent(), next.sideToMove(), -beta, -alpha, left);
    boolean inside = -value > alpha && -value < beta;
    return new PvLine(inside ? search.pvTable.line(next, left) : List.of(), value, false)
        .after(move);
  }
}
