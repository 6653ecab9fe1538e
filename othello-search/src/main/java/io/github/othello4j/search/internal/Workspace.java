package io.github.othello4j.search.internal;

import io.github.othello4j.eval.Calibration;
import io.github.othello4j.search.internal.limits.SearchControl;
import io.github.othello4j.search.internal.parallel.HelperPool;
import io.github.othello4j.search.internal.table.MemoryBudget;
import io.github.othello4j.search.internal.table.PositionCache;
import io.github.othello4j.search.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Owns the memory and the threads that searches use: the transposition table or a tree, each
 * thread's caches, and the helper pool. One search uses it at a time.
 */
public final class Workspace implements AutoCloseable {
  /** A table that lasts holds the entries of about this many searches. */
  private static final int SEARCHES_KEPT = 4;

  /** The most that a playout adds to a tree: 32 bytes for each child, and a cached answer. */
  private static final long PLAYOUT_BYTES = 2 << 10;

  private final HelperPool helpers;
  private final boolean lasting;
  private final List<PositionCache> caches = new ArrayList<>();
  private @Nullable TranspositionTable table;

  /** Its class belongs to a package that depends on this one. */
  private @Nullable Object tree;

  /** For the table or the tree. */
  private final MemoryBudget.Share share;

  /** The calibration by which the values in the table or the tree were found. */
  private @Nullable Calibration calibration;

  /** The share of the wanted memory that the budget last granted. */
  private double grantedShare = 1;

  /** For one search. It takes no memory and starts no thread until that asks. */
  public Workspace(int threads) {
    this(threads, false, MemoryBudget.HALF_HEAP);
  }

  Workspace(int threads, boolean lasting, MemoryBudget budget) {
    this.helpers = new HelperPool("search", threads);
    this.lasting = lasting;
    this.share = budget.newShare(lasting ? this : null);
  }

  /** For the searches of one game on one board, which share a table or a tree. */
  public static Workspace lasting(int threads) {
    return new Workspace(threads, true, MemoryBudget.HALF_HEAP);
  }

  public boolean isLasting() {
    return lasting;
  }

  public HelperPool helpers() {
    return helpers;
  }

  /**
   * The table for the next phase of a search. It is empty, unless this workspace is lasting and its
   * table is large enough.
   */
  public TranspositionTable table(double wantedBytes, long allowedBytes, SearchControl control) {
    releaseCaches();
    tree = null;
    if (!lasting) {
      releaseTable();
    }
    long wanted =
        TranspositionTable.size(wantedBytes * (lasting ? SEARCHES_KEPT : 1), allowedBytes);
    long granted = reserve(wanted, control);
    // Growing loses the entries, so it must about double the table.
    if (table == null || granted > table.bytes() * 3 / 2) {
      releaseTable();
      table = new TranspositionTable(granted, control::isStopped);
    }
    share.set(table.bytes());
    return table;
  }

  /** What earlier searches have left, if anything. */
  public @Nullable TranspositionTable keptTable() {
    return table;
  }

  /** How much of the wanted memory a tree may take, in place of the table. */
  public long treeBytes(long wanted, SearchControl control) {
    releaseCaches();
    releaseTable();
    long playouts = lasting ? wanted : Math.min(wanted, control.limits().nodes);
    long needed = Math.min(wanted, MemoryBudget.MIN_BYTES + playouts * PLAYOUT_BYTES);
    long granted = reserve(needed, control);
    return granted < needed ? granted : wanted;
  }

  /** The tree of the last search, if one was kept. It is kept no longer. */
  public @Nullable Object takeTree() {
    Object kept = tree;
    tree = null;
    return kept;
  }

  /** Keeps a search's tree for the next. */
  public void keepTree(Object next, long bytes) {
    tree = next;
    share.set(bytes);
  }

  /** Whether it holds neither a table nor a tree. */
  public boolean isEmpty() {
    return table == null && tree == null;
  }

  /** Forgets what earlier searches found, if they had another calibration. */
  public void useCalibration(@Nullable Calibration next) {
    if (!isEmpty() && !Objects.equals(calibration, next)) {
      close();
    }
    calibration = next;
  }

  private long reserve(long wanted, SearchControl control) {
    long granted = share.take(wanted, control);
    grantedShare = granted / (double) wanted;
    return granted;
  }

  /** An empty cache for one thread of this phase, shrunk like the table. Any thread may ask. */
  public synchronized PositionCache cache(long bytes) {
    PositionCache cache = new PositionCache((long) (bytes * grantedShare));
    caches.add(cache);
    return cache;
  }

  /** Caches last for one phase and are outside the budget, so an idle workspace must hold none. */
  public synchronized void releaseCaches() {
    caches.forEach(PositionCache::close);
    caches.clear();
  }

  private void releaseTable() {
    if (table != null) {
      table.close();
      table = null;
    }
  }

  /** Returns the memory. The workspace can be used again, and is then empty. */
  @Override
  public void close() {
    releaseCaches();
    releaseTable();
    tree = null;
    share.set(0);
  }
}
