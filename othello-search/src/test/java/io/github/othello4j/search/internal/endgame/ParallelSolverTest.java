package io.github.othello4j.search.internal.endgame;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.core.Position;
import io.github.othello4j.eval.Evaluator;
import io.github.othello4j.search.contract.Known;
import io.github.othello4j.search.internal.EngineSettings;
import io.github.othello4j.search.internal.SearchRequest;
import io.github.othello4j.search.internal.Workspace;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import io.github.othello4j.search.internal.parallel.SplitScheduler;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ParallelSolverTest {
  /** A helper evaluates only to order the moves of a node that it has taken from a split point. */
  @Test
  void helperThreadsSearchPartOfTheProof() {
    Thread caller = Thread.currentThread();
    AtomicLong byHelpers = new AtomicLong();
    AtomicLong waits = new AtomicLong();
    Evaluator counting =
        position -> {
          if (Thread.currentThread() != caller) {
            byHelpers.incrementAndGet();
          } else if (byHelpers.get() <= 100 && waits.incrementAndGet() < 5000) {
            LockSupport.parkNanos(200_000); // Else a busy machine may never run a helper in time.
          }
          return Known.HEURISTIC.evaluate(position);
        };
    Position position = Known.AFTER_FFO_40;
    SearchControl control = new SearchControl(new SearchLimits(), position.emptyCount());
    EngineSettings settings = EngineSettings.fullWidth(counting, null);
    SearchRequest request =
        new SearchRequest(position, SearchRequest.Goal.BEST_MOVE, 18, settings, control, o -> {});

    int bound;
    try (Workspace workspace = new Workspace(4)) {
      TranspositionTable table = workspace.table(1 << 20, 1 << 20, control);
      try (SplitScheduler<DeepEndgameSearch> scheduler =
              new SplitScheduler<>(
                  workspace.helpers(),
                  control,
                  shared ->
                      new DeepEndgameSearch(
                          request,
                          new SolverEvaluatorChoice(request, request),
                          table,
                          workspace.cache(1 << 16),
                          shared));
          DeepEndgameSearch search = scheduler.newWorker()) {
        bound =
            search.scout(
                position.mover(),
                position.opponent(),
                position.sideToMove(),
                38,
                Selectivity.EXACT);
      }
    }

    assertThat(bound).isEqualTo(38);
    assertThat(byHelpers).hasValueGreaterThan(100);
  }
}
