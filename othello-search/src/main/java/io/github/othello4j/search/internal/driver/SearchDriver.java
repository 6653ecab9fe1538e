package io.github.othello4j.search.internal.driver;

import io.github.othello4j.eval.EvaluatorException;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.endgame.EndgameSolver;
import io.github.othello4j.search.internal.endgame.SolverEvaluatorChoice;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.midgame.IterativeDeepening;
import io.github.othello4j.search.internal.textbook.Minimax;

/** Chooses the phases of one search, and runs them in order in one workspace. */
public final class SearchDriver {
  /** A full-width search this far short of the end costs about as much as a solve. */
  private static final int HANDOVER_PLIES = 10;

  /** A user's evaluator may be slow, and its presearch should leave the time to the proof. */
  private static final int OWN_PRESEARCH_PLIES = 5;

  private SearchDriver() {}

  /**
   * Runs the algorithm, or the solver within the endgame horizon, and then the fallback if not even
   * one ply was completed.
   *
   * @param usesEvaluator false for an algorithm that needs only the rules
   * @throws EvaluatorException if the evaluator is needed and does not know the board
   */
  public static SearchOutcome run(
      SearchRequest request, Workspace workspace, Searcher algorithm, boolean usesEvaluator) {
    int empties = request.position().emptyCount();
    boolean solving = empties <= request.control().limits().solveFrom;
    if (usesEvaluator && !solving) {
      CheckedEvaluator.requireSupport(request.settings().evaluator(), request.position().shape());
    }
    SearchOutcome outcome;
    if (ForcedMove.applies(request.position(), request.goal(), request.control())) {
      outcome = glance(request, workspace, algorithm);
    } else if (solving) {
      outcome = solve(request.toDepth(empties), workspace);
    } else {
      outcome = algorithm.search(request, workspace);
    }
    if (outcome.depth() > 0 || !OnePlyFallback.applies(request, usesEvaluator)) {
      return outcome;
    }
    return OnePlyFallback.search(request, workspace, usesEvaluator ? Minimax::search : algorithm);
  }

  /** Iterative deepening, which hands over to the solver if its depth would reach the end. */
  public static SearchOutcome deepenAndSolve(SearchRequest request, Workspace workspace) {
    int empties = request.position().emptyCount();
    if (request.depth() < empties) {
      return IterativeDeepening.search(request, workspace);
    }
    // The estimate is worth its time only if it may have to be the answer.
    SearchOutcome estimate =
        request.settings().pruning() != null && request.control().limits().isFinite()
            ? IterativeDeepening.searchToEnd(request, workspace)
            : IterativeDeepening.search(
                request.toDepth(Math.max(empties - HANDOVER_PLIES, empties / 2)), workspace);
    return EndgameSolver.solve(request, workspace, estimate);
  }

  /** A score for a forced move at next to no cost: one ply, or the proof of a small endgame. */
  private static SearchOutcome glance(
      SearchRequest request, Workspace workspace, Searcher algorithm) {
    int empties = request.position().emptyCount();
    SearchOutcome outcome =
        EndgameSolver.usesEvaluator(empties)
            ? algorithm.search(request.toDepth(1), workspace)
            : solve(request.toDepth(empties), workspace);
    request.control().spareTime();
    return outcome;
  }

  private static SearchOutcome solve(SearchRequest request, Workspace workspace) {
    return EndgameSolver.solve(request, workspace, presearch(request, workspace));
  }

  /** A short midgame search for the solver's first guess, and for a move if it is stopped. */
  private static SearchOutcome presearch(SearchRequest request, Workspace workspace) {
    int empties = request.position().emptyCount();
    boolean mayBeStopped = request.control().limits().isFinite();
    if (!EndgameSolver.usesEvaluator(empties) && !mayBeStopped) {
      return SearchOutcome.unsearched(request.position());
    }
    SearchRequest ordering = SolverEvaluatorChoice.of(request).ordering();
    int depth = Math.min(empties - 1, Math.max(1, Math.min(10, (empties - 10) * 2 / 3)));
    // If a limit may end the proof, the move to fall back on must be the engine's own.
    boolean own = mayBeStopped && ordering.settings().reference() && request.evaluatorKnowsBoard();
    return IterativeDeepening.search(
        own ? request.toDepth(Math.min(depth, OWN_PRESEARCH_PLIES)) : ordering.toDepth(depth),
        workspace);
  }
}
