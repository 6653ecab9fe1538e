package io.github.othello4j.search.internal;

import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.parallel.HelperPool;
import io.github.othello4j.search.internal.table.EndgameCache;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Owns the memory and the threads that searches use: the transposition table, the endgame caches
 * and the helper pool. One search uses it at a time.
 */
public final class Workspace implements AutoCloseable {
  private final HelperPool helpers;
  private final List<EndgameCache> caches = new ArrayList<>();
  private @Nullable TranspositionTable table;

  /** Takes no memory and starts no thread until a search asks. */
  public Workspace(int threads) {
    this.helpers = new HelperPool("search", threads);
  }

  public HelperPool helpers() {
    return helpers;
  }

  /** An empty table for the next phase of a search. The last phase's table and caches go back. */
  public TranspositionTable table(double wantedBytes, long allowedBytes, SearchControl control) {
    close();
    table = new TranspositionTable(wantedBytes, allowedBytes, control::isStopped);
    return table;
  }

  /** An empty cache for one thread of this phase. Any thread may ask. */
  public synchronized EndgameCache endgameCache(long bytes) {
    EndgameCache cache = new EndgameCache(bytes);
    caches.add(cache);
    return cache;
  }

  /** Returns the memory to the pool. */
  @Override
  public synchronized void close() {
    caches.forEach(EndgameCache::close);
    caches.clear();
    if (table != null) {
      table.close();
      table = null;
    }
  }
}
