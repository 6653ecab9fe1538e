package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.Platform;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One workspace's share of the memory that all searches in this JVM may take: half of its heap. */
public final class MemoryBudget {
  private static final long TOTAL_BYTES = Platform.maxMemory() / 2;

  /** Granted even when the budget is spent: a search needs some table, and a tree one page. */
  private static final long MIN_BYTES = 64 << 10;

  /** The shares in use whose owners may never be closed. Its lock guards every count. */
  private static final Set<MemoryBudget> WATCHED = new HashSet<>();

  private static long takenBytes;

  private final @Nullable WeakReference<Object> owner;
  private long bytes;

  /** If there is an owner, the share is given back when that is garbage-collected. */
  public MemoryBudget(@Nullable Object owner) {
    this.owner = owner == null ? null : new WeakReference<>(owner);
  }

  /**
   * Makes this share what is wanted, or less when memory is short, and returns it. It is then at
   * most half of what is left, and a power of two so that pooled arrays fit again.
   */
  public long takeUpTo(long wanted) {
    synchronized (WATCHED) {
      if (wanted > available()) {
        dropAbandoned();
      }
      set(wanted <= available() ? wanted : Long.highestOneBit(available()));
      return bytes;
    }
  }

  /** Makes this share a given size, however little is left. */
  public void set(long size) {
    synchronized (WATCHED) {
      takenBytes += size - bytes;
      bytes = size;
      if (owner != null) {
        var unused = size == 0 ? WATCHED.remove(this) : WATCHED.add(this);
      }
    }
  }

  private long available() {
    return Math.max(MIN_BYTES, (TOTAL_BYTES - takenBytes + bytes) / 2);
  }

  private static void dropAbandoned() {
    for (Iterator<MemoryBudget> all = WATCHED.iterator(); all.hasNext(); ) {
      MemoryBudget share = all.next();
      if (share.owner != null && share.owner.get() == null) {
        takenBytes -= share.bytes;
        all.remove();
      }
    }
  }
}
