package io.github.othello4j.search.internal;

import io.github.othello4j.core.Position;
import io.github.othello4j.search.internal.evaluation.CheckedEvaluator;
import io.github.othello4j.search.internal.limits.NodeCounter;
import io.github.othello4j.search.internal.limits.SearchControl;
import java.util.function.Consumer;

/**
 * One call of the engine.
 *
 * @param position not finished, though its mover may have to pass
 * @param depth the depth limit; {@code Integer.MAX_VALUE} for none
 * @param listener told, on the calling thread, whenever the outcome has improved
 */
public record SearchRequest(
    Position position,
    Goal goal,
    int depth,
    EngineSettings settings,
    SearchControl control,
    Consumer<SearchOutcome> listener) {
  /** What the caller wants to know. */
  public enum Goal {
    BEST_MOVE,
    ALL_MOVES,
    /** Only who wins. */
    OUTCOME
  }

  public SearchRequest toDepth(int plies) {
    return new SearchRequest(position, goal, plies, settings, control, listener);
  }

  public SearchRequest under(SearchControl other) {
    return new SearchRequest(position, goal, depth, settings, other, listener);
  }

  public boolean evaluatorKnowsBoard() {
    return CheckedEvaluator.supports(settings.evaluator(), position.shape());
  }

  public SearchRequest with(EngineSettings other) {
    return new SearchRequest(position, goal, depth, other, control, listener);
  }

  /** The evaluator for one thread, given that thread's counter. */
  public CheckedEvaluator newEvaluator(NodeCounter counter) {
    return new CheckedEvaluator(
        settings.evaluator(), settings.calibration(), position.shape(), counter);
  }
}
