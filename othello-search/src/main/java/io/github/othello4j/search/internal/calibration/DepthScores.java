package io.github.othello4j.search.internal.calibration;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.evaluation.ValueScale;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchAborted;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.midgame.IterativeDeepening;
import java.util.ArrayList;
import java.util.List;

/** Searches positions at full width, one ply deeper at a time, and notes each depth's score. */
final class DepthScores {
  /**
   * Pruning matters near the window, and that is seldom further out than this share of the board.
   */
  private static final double MAX_LEAD = 0.5;

  private DepthScores() {}

  /** From depth 0 up, as far as they are estimates and the limits allow; none if it is lopsided. */
  static List<Double> of(
      Position position, int depth, EngineSettings settings, SearchControl control) {
    List<Double> scores = new ArrayList<>();
    if (position.legalSquares() == 0) {
      return scores;
    }
    List<Integer> values = new ArrayList<>();
    SearchRequest request =
        new SearchRequest(
            position,
            SearchRequest.Goal.BEST_MOVE,
            depth,
            settings,
            control,
            outcome -> values.add(outcome.lines().get(0).value()));
    try (Workspace workspace = new Workspace(1)) {
      CheckedEvaluator evaluator = request.newEvaluator(new NodeCounter(control));
      values.add(evaluator.value(position.mover(), position.opponent(), position.sideToMove()));
      int squares = Long.bitCount(position.shape().squares());
      if (Math.abs(ValueScale.toDiscs(values.get(0))) > MAX_LEAD * squares) {
        return scores;
      }
      var unused = IterativeDeepening.search(request, workspace);
    } catch (SearchAborted aborted) {
      return scores;
    }
    for (int i = 0; i < values.size() && !ValueScale.isDecided(values.get(i)); i++) {
      scores.add(ValueScale.toDiscs(values.get(i)));
    }
    return scores;
  }
}
