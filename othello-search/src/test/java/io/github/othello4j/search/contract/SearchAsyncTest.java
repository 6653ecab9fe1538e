package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import io.github.othello4j.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class SearchAsyncTest {
  private final ExecutorService executor = Executors.newSingleThreadExecutor();
  private final CountDownLatch running = new CountDownLatch(1);

  @AfterEach
  void stopExecutor() {
    executor.shutdownNow();
  }

  private Engine signallingEngine(Algorithm algorithm) {
    return Known.engine(algorithm, new Tripwire(1000, running::countDown));
  }

  @Test
  void itRunsOnTheGivenExecutorAndNoSooner() {
    List<Runnable> queue = new ArrayList<>();
    CompletableFuture<SearchResult> future =
        Known.engine().searchAsync(Known.SIX_MOVES, Limits.none(), queue::add);

    assertThat(future).isNotDone();
    queue.forEach(Runnable::run);
    assertThat(future.join().moves()).hasToString("[e1 +2]");
  }

  @ParameterizedTest
  @MethodSource(Known.EVALUATING)
  void cancellingTheFutureFreesTheExecutor(Algorithm algorithm) throws Exception {
    Engine engine = signallingEngine(algorithm);
    Future<SearchResult> endless = engine.searchAsync(Known.MIDGAME, Limits.none(), executor);
    running.await();

    assertThat(endless.cancel(false)).isTrue();
    assertThat(engine.searchAsync(Known.SIX_MOVES, Limits.none(), executor).get().bestMove())
        .hasToString("e1");
  }

  @Test
  void aFutureCancelledInTheQueueNeverSearches() {
    List<Runnable> queue = new ArrayList<>();
    Tripwire evaluator = new Tripwire(0, () -> {});
    Engine engine = Known.engine(Algorithm.iterativeDeepening(), evaluator);

    engine.searchAsync(Known.MIDGAME, Limits.none(), queue::add).cancel(true);
    queue.forEach(Runnable::run);

    assertThat(evaluator.calls()).isZero();
  }

  @Test
  void moveNowCompletesTheFutureWithTheBestSoFar() throws Exception {
    Cancellation moveNow = new Cancellation();
    Future<SearchResult> future =
        signallingEngine(Algorithm.iterativeDeepening())
            .searchAsync(Known.MIDGAME, Limits.none().withCancellation(moveNow), executor);
    running.await();
    moveNow.cancel();

    assertThat(future.get().stopReason()).isEqualTo(StopReason.CANCELLED);
    assertThat(future.get().depth()).isPositive();
  }

  @Test
  void shuttingTheExecutorDownCompletesARunningSearch() throws Exception {
    Future<SearchResult> future =
        signallingEngine(Algorithm.iterativeDeepening())
            .searchAsync(Known.MIDGAME, Limits.none(), executor);
    running.await();
    executor.shutdownNow();

    assertThat(future.get().stopReason()).isEqualTo(StopReason.INTERRUPTED);
  }

  @Test
  void everyFailureCompletesTheFuture() {
    Engine overflowing =
        Known.engine(
            Algorithm.iterativeDeepening(),
            position -> {
              throw new StackOverflowError();
            });
    Limits limits = Limits.depth(1);

    assertThatThrownBy(overflowing.searchAsync(Known.MIDGAME, limits, executor)::join)
        .hasRootCauseInstanceOf(StackOverflowError.class);
    assertThatThrownBy(overflowing.searchAsync(Known.WIPE_OUT.position(), limits, executor)::join)
        .hasCauseInstanceOf(IllegalArgumentException.class);
    executor.shutdown();
    assertThatThrownBy(overflowing.searchAsync(Known.MIDGAME, limits, executor)::join)
        .hasCauseInstanceOf(RejectedExecutionException.class);
  }
}
