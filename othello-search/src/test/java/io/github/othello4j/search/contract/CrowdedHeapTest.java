package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.othello4j.search.Cancellation;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class CrowdedHeapTest {
  /** Wants the whole default table. */
  private static final Limits DEEP = Limits.depth(13);

  /** Each search holds its table for a while, and its listener searches too. */
  static final class Crowd {
    private Crowd() {}

    public static void main(String[] args) throws Exception {
      Engine engine = Known.engine();
      Callable<String> search =
          () -> {
            Cancellation stop = new Cancellation();
            SearchResult result =
                engine.analyze(
                    Known.MIDGAME,
                    DEEP.withCancellation(stop),
                    soFar -> {
                      LockSupport.parkNanos(10_000_000);
                      if (soFar.depth() == 4) {
                        engine.search(Known.MIDGAME, Limits.depth(7).withNodes(30_000));
                        stop.cancel();
                      }
                    });
            return result.moves() + " " + result.nodes();
          };
      String alone = search.call();
      ExecutorService threads = Executors.newFixedThreadPool(24);
      try {
        for (Future<String> result : threads.invokeAll(Collections.nCopies(24, search))) {
          System.out.println("same " + result.get().equals(alone));
        }
      } finally {
        threads.shutdownNow();
      }
      Engine greedy = Engine.builder().evaluator(Known.HEURISTIC).memoryMegabytes(8192).build();
      Cancellation stop = new Cancellation();
      Limits endless = Limits.depth(20).withCancellation(stop);
      System.out.println(
          "depth " + greedy.analyze(Known.MIDGAME, endless, r -> stop.cancel()).depth());
    }
  }

  @Test
  void searchesWaitForMemoryAndOneThatCannotFitTakesLess() throws Exception {
    List<String> lines = FreshJvm.run(Crowd.class, "-Xmx128m");

    assertThat(lines).filteredOn("same true"::equals).hasSize(24);
    assertThat(lines).contains("depth 1");
  }
}
