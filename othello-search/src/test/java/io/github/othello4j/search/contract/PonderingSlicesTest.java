package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Algorithm;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchSession;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class PonderingSlicesTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void ponderingSessionsLeaveTheirThreadsToWaitingWork(boolean forkJoin) throws Exception {
    ExecutorService pool = forkJoin ? new ForkJoinPool(2) : Executors.newFixedThreadPool(2);
    CountDownLatch begun = new CountDownLatch(2);
    try (SearchSession one = signalling(begun).newSession();
        SearchSession other = signalling(begun).newSession()) {
      one.ponder(Known.MIDGAME, Limits.none(), pool);
      other.ponder(Known.MIDGAME, Limits.none(), pool);
      begun.await();
      CountDownLatch ran = new CountDownLatch(1);
      pool.execute(ran::countDown);
      ran.await();

      assertThat(pool.submit(() -> one.search(Known.MIDGAME, Limits.depth(2))).get().depth())
          .isEqualTo(2);
    } finally {
      pool.shutdownNow();
    }
  }

  private static Engine signalling(CountDownLatch begun) {
    return Known.engine(Algorithm.iterativeDeepening(), new Tripwire(1, begun::countDown));
  }

  @Test
  void shuttingTheExecutorDownEndsPondering() throws InterruptedException {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (SearchSession session = Known.engine().newSession()) {
      session.ponder(Known.MIDGAME, Limits.none(), thread);
      thread.shutdown();

      assertThat(thread.awaitTermination(20, TimeUnit.SECONDS)).isTrue();
    }
  }

  @Test
  void anAlgorithmThatKeepsNothingPondersForOneSlice() {
    Queue<Runnable> queue = new ArrayDeque<>();
    try (SearchSession session = Known.engine(Algorithm.minimax()).newSession()) {
      session.ponder(Known.MIDGAME, Limits.none(), queue::add);
      queue.remove().run();

      assertThat(queue).isEmpty();
    }
  }
}
