package io.github.othello4j.search.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.limits.SearchLimits;
import io.github.othello4j.search.internal.table.MemoryBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class WorkspaceTest {
  private static final long TABLE = 1 << 20;

  private final MemoryBudget budget = new MemoryBudget(TABLE);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Cancellation stop = new Cancellation();
  private final AtomicLong polls = new AtomicLong();

  /** While this is 0, time stands still, and so no search ever seems stalled. */
  private volatile long nanosAPoll;

  @AfterEach
  void endThreads() {
    threads.shutdownNow();
  }

  private Workspace workspace(boolean lasting) {
    return new Workspace(1, lasting, budget);
  }

  private long take(Workspace workspace, long bytes) {
    SearchLimits limits = new SearchLimits();
    limits.cancellations = List.of(stop);
    limits.ticker = () -> polls.incrementAndGet() * nanosAPoll;
    return workspace.table((double) bytes, bytes, new SearchControl(limits, 40)).bytes();
  }

  private long takeAndClose(long bytes) {
    try (Workspace workspace = workspace(false)) {
      return take(workspace, bytes);
    }
  }

  /** A workspace with the whole budget, for a search that has nothing to do with this thread. */
  private Workspace hog() throws Exception {
    Workspace hog = workspace(false);
    Thread other = new Thread(() -> take(hog, TABLE));
    other.start();
    other.join();
    return hog;
  }

  private Future<Long> waiter() throws InterruptedException {
    Future<Long> waiter = threads.submit(() -> takeAndClose(TABLE));
    while (polls.get() < 10 && !waiter.isDone()) {
      Thread.sleep(1);
    }
    assertThat(waiter).isNotDone();
    return waiter;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closingGivesTheMemoryBack(boolean lasting) {
    Workspace workspace = workspace(lasting);
    long table = take(workspace, TABLE / 4);
    assertThat(budget.taken()).isEqualTo(table).isPositive();

    workspace.close();

    assertThat(budget.taken()).isZero();
  }

  @Test
  void aSearchWaitsForItsWholeTable() throws Exception {
    Workspace hog = hog();
    Future<Long> waiter = waiter();

    hog.close();

    assertThat(waiter.get()).isEqualTo(TABLE);
  }

  @Test
  void aWaitingSearchCanBeCancelled() throws Exception {
    var unused = hog();
    Future<Long> waiter = waiter();

    stop.cancel();

    assertThat(waiter.get()).isEqualTo(MemoryBudget.MIN_BYTES);
  }

  @Test
  void aSearchThatCanNeverFitTakesLess() {
    assertThat(takeAndClose(4 * TABLE)).isEqualTo(TABLE);
  }

  @Test
  void noSearchWaitsForIdleSessions() {
    List<Workspace> sessions = new ArrayList<>();
    while (budget.taken() < TABLE) {
      sessions.add(workspace(true));
      take(sessions.get(sessions.size() - 1), TABLE);
    }

    assertThat(takeAndClose(TABLE / 4)).isEqualTo(TABLE / 4);
    sessions.forEach(Workspace::close);
  }

  @Test
  void aSearchWithinASearchDoesNotWaitOnItsThreadOrAHelper() throws Exception {
    try (Workspace outer = workspace(false)) {
      take(outer, TABLE);

      assertThat(takeAndClose(TABLE / 4)).isEqualTo(TABLE / 4);
      assertThat(threads.submit(() -> takeAndClose(TABLE / 4)).get()).isEqualTo(TABLE / 4);
    }
  }

  @Test
  void aSearchDoesNotWaitForEverForOneThatHasStalled() throws Exception {
    var unused = hog();
    nanosAPoll = 100_000_000;

    assertThat(takeAndClose(TABLE / 4)).isEqualTo(TABLE / 4);
  }
}
