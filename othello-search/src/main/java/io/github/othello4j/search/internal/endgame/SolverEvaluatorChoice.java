package io.github.othello4j.search.internal.endgame;

import io.github.othello4j.core.BoardShape;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ReferenceEvaluator;

/**
 * Which evaluators the solver uses. They change how long a proof takes, never its result. Each is
 * the engine's own or the {@link ReferenceEvaluator}, and the choice goes by calibration and speed.
 *
 * @param ordering the request whose evaluator orders the moves
 * @param selective the one whose evaluator makes the ProbCut tests of the selective passes, if it
 *     can prune
 */
public record SolverEvaluatorChoice(SearchRequest ordering, SearchRequest selective) {
  public static SolverEvaluatorChoice of(SearchRequest request) {
    EngineSettings settings = request.settings();
    BoardShape shape = request.position().shape();
    if (settings.isAccurate() && CheckedEvaluator.isFast(settings.evaluator())) {
      SearchRequest pruning = request.with(settings.withPruning());
      return new SolverEvaluatorChoice(pruning, pruning);
    }
    SearchRequest reference = request.with(settings.withReference(shape));
    // A selective pass may be the answer of a stopped search, which must be the engine's own.
    boolean answers = request.control().limits().isFinite();
    // On a board without a network the reference cannot prune, so no pass of its is selective.
    boolean prunesAlone =
        reference.settings().pruning() == null
            && settings.pruning() != null
            && CheckedEvaluator.isFast(settings.evaluator());
    boolean own = (answers && settings.pruning() != null) || prunesAlone;
    return new SolverEvaluatorChoice(reference, own ? request : reference);
  }
}
