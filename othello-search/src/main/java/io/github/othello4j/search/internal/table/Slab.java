package io.github.othello4j.search.internal.table;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;

/**
 * Memory that a search borrows for a table. It is not cleared: each loan has a new stamp, and
 * entries with another stamp count as empty. The collector may take back what nobody has borrowed.
 */
final class Slab implements AutoCloseable {
  /** A very large array starts 16 bytes into a cache line, so this cell starts the next one. */
  static final int FIRST_CELL = 6;

  private static final int MOST_IDLE = 32;
  private static final long MOST_IDLE_BYTES = Runtime.getRuntime().maxMemory() / 4;
  private static final Deque<SoftReference<Slab>> IDLE = new ArrayDeque<>();

  final long[] cells;
  private int stamp;

  private Slab(int length) {
    this.cells = new long[length];
  }

  static Slab borrow(long bytes) {
    int length = FIRST_CELL + (int) (bytes / Long.BYTES);
    Slab slab = null;
    synchronized (IDLE) {
      for (Iterator<SoftReference<Slab>> all = IDLE.iterator(); slab == null && all.hasNext(); ) {
        Slab idle = all.next().get();
        if (idle == null || idle.cells.length == length) {
          all.remove();
          slab = idle;
        }
      }
    }
    slab = slab == null ? new Slab(length) : slab;
    if (++slab.stamp == Integer.MAX_VALUE) {
      Arrays.fill(slab.cells, 0);
      slab.stamp = 1;
    }
    return slab;
  }

  /** This loan's mark, in the upper half of a cell. */
  long stamp() {
    return (long) stamp << 32;
  }

  /** Returns the memory, and drops the longest idle when there is too much. */
  @Override
  public void close() {
    synchronized (IDLE) {
      IDLE.addFirst(new SoftReference<>(this));
      long bytes = 0;
      int kept = 0;
      for (Iterator<SoftReference<Slab>> all = IDLE.iterator(); all.hasNext(); ) {
        Slab idle = all.next().get();
        bytes += idle == null ? 0 : (long) Long.BYTES * idle.cells.length;
        if (idle == null || ++kept > MOST_IDLE || bytes > MOST_IDLE_BYTES) {
          all.remove();
        }
      }
    }
  }

  /** Spreads positions evenly over 0 to {@code slots - 1}. */
  static int slot(long mover, long opponent, int slots) {
    long hash = mover * 0x9e3779b97f4a7c15L + Long.rotateLeft(opponent * 0xc2b2ae3d27d4eb4fL, 31);
    hash = (hash ^ (hash >>> 32)) * 0xd6e8feb86659fd93L;
    return (int) (((hash >>> 32) * slots) >>> 32);
  }
}
