package io.github.othello4j.search.internal;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import java.util.function.Consumer;

/**
 * One call of the engine.
 *
 * @param position not finished, though its mover may have to pass
 * @param depth the depth limit; {@code Integer.MAX_VALUE} for none
 * @param listener told, on the calling thread, whenever the findings have improved
 */
public record Request(
    Position position,
    Goal goal,
    int depth,
    Settings settings,
    Budget budget,
    Consumer<Findings> listener) {
  /** What the caller wants to know. */
  public enum Goal {
    BEST_MOVE,
    ALL_MOVES,
    /** Only who wins. */
    OUTCOME
  }

  public Request toDepth(int plies) {
    return new Request(position, goal, plies, settings, budget, listener);
  }

  /** This request with another evaluator, which prunes if it can. */
  public Request with(Evaluator evaluator) {
    Settings other =
        new Settings(
            evaluator,
            settings.scoring(),
            settings.threads(),
            settings.seed(),
            settings.memoryBytes(),
            true);
    return new Request(position, goal, depth, other, budget, listener);
  }

  /** A judge for one thread, which counts its nodes on the given meter. */
  public Judge newJudge(Meter meter) {
    return new Judge(settings.evaluator(), position.shape(), meter);
  }
}
