package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.core.Position;
import io.github.othello4j.core.internal.Platform;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.endgame.shallow.FastestFirstSearch;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.parallel.SplitScheduler;
import io.github.othello4j.search.internal.table.EntryKind;
import io.github.othello4j.search.internal.table.PositionCache;
import io.github.othello4j.search.internal.table.TableAccessor;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.List;

/**
 * Solves a position by iterative widening: selective passes of rising confidence, then an exact
 * one.
 */
public final class EndgameSolver {
  /** Above this, the default memory is too small for the table to keep up. */
  private static final int DEEP_EMPTIES = 22;

  /** A selective solve costs about as much as an exact one of this many fewer empty squares. */
  private static final int SELECTIVE_SAVING = 2;

  private static final long DEEP_MEMORY = 256L << 20;

  private EndgameSolver() {}

  /** Whether solving so many empty squares needs an evaluator to order the moves. */
  public static boolean usesEvaluator(int empties) {
    return empties > FastestFirstSearch.MOST_EMPTIES;
  }

  /** Whether a table holds a position's exact margin, so that solving it is nearly free. */
  public static boolean isSolvedIn(TranspositionTable table, Position position) {
    TableAccessor probe = new TableAccessor(table);
    int squares = Long.bitCount(position.shape().squares());
    return probe.find(position.mover(), position.opponent(), EntryKind.ENDGAME)
        && probe.found.draft == Selectivity.EXACT.draft(position.emptyCount())
        && Math.max(probe.found.lower, -squares) == Math.min(probe.found.upper, squares);
  }

  /** Starts from an estimate, which is also the outcome if a limit stops the first pass. */
  public static SearchOutcome solve(
      SearchRequest request, Workspace workspace, SearchOutcome estimate) {
    if (request.control().isStopped()) {
      return estimate;
    }
    int empties = request.position().emptyCount();
    SolverEvaluatorChoice evaluators =
        usesEvaluator(empties) ? SolverEvaluatorChoice.of(request) : null;
    boolean selective = request.control().limits().confidence < 100;
    long memory = memory(request.settings(), selective ? empties - SELECTIVE_SAVING : empties);
    int threads = request.settings().threads();
    long cacheBytes = PositionCache.size(16 * Math.pow(2, empties), memory, threads);
    // The tree grows about 2.4-fold with each empty square, and needs about a byte a node.
    double wanted =
        Math.min((double) request.control().expectedMaxNodes(), Math.pow(2.4, empties) / 4);
    TranspositionTable table =
        workspace.table(wanted, memory - threads * cacheBytes, request.control());
    try (SplitScheduler<DeepEndgameSearch> scheduler =
            new SplitScheduler<>(
                workspace.helpers(),
                request.control(),
                shared ->
                    new DeepEndgameSearch(
                        request, evaluators, table, workspace.cache(cacheBytes), shared));
        DeepEndgameSearch search = scheduler.newWorker()) {
      // A selective result is an estimate, so it counts only if it is the engine's own or was asked
      // for.
      boolean reported =
          selective || (evaluators != null && !evaluators.selective().settings().reference());
      return runPasses(request, search, estimate, reported);
    }
  }

  private static long memory(EngineSettings settings, int empties) {
    if (settings.memoryBytes() != 0 || empties <= DEEP_EMPTIES) {
      return settings.memory();
    }
    return Math.max(settings.memory(), Math.min(DEEP_MEMORY, Platform.maxMemory() / 8));
  }

  private static SearchOutcome runPasses(
      SearchRequest request,
      DeepEndgameSearch search,
      SearchOutcome estimate,
      boolean reportSelective) {
    int empties = request.position().emptyCount();
    // A small endgame has an estimate only under a limit, which should not change how ties break.
    boolean small = !usesEvaluator(empties);
    MtdfRootSearch root =
        new MtdfRootSearch(
            request, search, small ? SearchOutcome.unsearched(request.position()) : estimate);
    SearchOutcome outcome = estimate;
    List<Selectivity> passes =
        search.isSelective()
            ? Selectivity.passes(empties, estimate.depth(), request.control().limits().confidence)
            : List.of(Selectivity.EXACT);
    try {
      for (int i = 0; i < passes.size() && request.control().allowsIteration(1); i++) {
        SearchOutcome result = root.search(passes.get(i));
        if (result.solved() || reportSelective) {
          outcome = result;
          search.flushNodes();
          request.listener().accept(outcome);
        }
      }
    } catch (SearchAborted aborted) {
      return outcome;
    }
    return outcome;
  }
}
