package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.Platform;

/** Counts the memory of all searches and sessions in this JVM against half of its heap. */
public final class MemoryBudget {
  private static final long TOTAL_BYTES = Platform.maxMemory() / 2;

  /** Granted even when the budget is spent: a search needs some table, and a tree one page. */
  private static final long MIN_BYTES = 64 << 10;

  private static long takenBytes;

  private MemoryBudget() {}

  /**
   * Gives back what a workspace held, and returns what it holds now. When memory is short, that is
   * at most half of what is left, and a power of two so that pooled arrays fit again.
   *
   * @param least what it gets however little is left, unless it wants less
   */
  public static synchronized long exchange(long held, long wanted, long least) {
    takenBytes -= held;
    long share = Math.max(MIN_BYTES, (TOTAL_BYTES - takenBytes) / 2);
    long granted =
        wanted <= Math.max(share, least) ? wanted : Math.max(least, Long.highestOneBit(share));
    takenBytes += granted;
    return granted;
  }
}
