package io.github.othello4j.search.internal.driver;

import io.github.othello4j.search.StopReason;
import io.github.othello4j.search.internal.SearchOutcome;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Searcher;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.SearchControl;

/** A one-ply search outside the limits, for a search that they stopped before its first ply. */
final class OnePlyFallback {
  private OnePlyFallback() {}

  /** A slow evaluator runs past the limits only on request, and never after a cancellation. */
  static boolean applies(SearchRequest request, boolean usesEvaluator) {
    StopReason reason = request.control().stopReason();
    boolean fast = usesEvaluator && CheckedEvaluator.isFast(request.settings().evaluator());
    boolean wanted =
        request.control().limits().atLeastOnePly
            ? fast || reason == StopReason.TIME || reason == StopReason.NODES
            : fast && reason == StopReason.TIME;
    return wanted && (!usesEvaluator || request.evaluatorKnowsBoard());
  }

  /** Its nodes are added to the request's. */
  static SearchOutcome search(SearchRequest request, Workspace workspace, Searcher searcher) {
    SearchControl unlimited = SearchControl.unstoppable();
    SearchOutcome outcome = searcher.search(request.toDepth(1).under(unlimited), workspace);
    request.control().addNodes(unlimited.nodes());
    return outcome;
  }
}
