package io.github.othello4j.search.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.othello4j.core.Move;
import io.github.othello4j.search.Engine;
import io.github.othello4j.search.Limits;
import io.github.othello4j.search.SearchResult;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class DiscardedSearchTest {
  @Test
  void aSearchThatTheExecutorDroppedFailsWhoeverWaitsForIt() {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    Engine engine = Known.engine();
    var unused = engine.searchAsync(Known.MIDGAME, Limits.none(), thread);
    Future<SearchResult> queued = engine.searchAsync(Known.MIDGAME, Limits.depth(1), thread);
    CompletableFuture<Move> derived =
        engine
            .searchAsync(Known.MIDGAME, Limits.depth(1), thread)
            .thenApply(SearchResult::bestMove);

    thread.shutdownNow();

    assertThatThrownBy(queued::get).hasCauseInstanceOf(RejectedExecutionException.class);
    assertThatThrownBy(derived::join).hasCauseInstanceOf(RejectedExecutionException.class);
  }
}
