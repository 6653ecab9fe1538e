package io.github.othello4j.search.internal.table;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Memory that a search borrows for a table. It is not cleared: each loan has a new stamp, and
 * entries with another stamp count as empty. The collector may take back what nobody has borrowed.
 */
final class Slab implements AutoCloseable {
  /** A very large array starts 16 bytes into a cache line, so this cell starts the next one. */
  static final int FIRST_CELL = 6;

  private static final int MOST_IDLE = 128;
  private static final long MOST_IDLE_CELLS = Runtime.getRuntime().maxMemory() / 4 / Long.BYTES;

  /** Most recently returned first. Its lock guards {@link #idleCells} too. */
  private static final Deque<Idle> IDLE = new ArrayDeque<>();

  private static long idleCells;

  private record Idle(int length, SoftReference<Slab> slab) {}

  final long[] cells;
  private int stamp;

  private Slab(int length) {
    this.cells = new long[length];
  }

  static Slab borrow(long bytes) {
    int length = FIRST_CELL + (int) (bytes / Long.BYTES);
    Slab idle = takeIdle(length);
    Slab slab = idle == null ? new Slab(length) : idle;
    if (++slab.stamp == Integer.MAX_VALUE) {
      Arrays.fill(slab.cells, 0);
      slab.stamp = 1;
    }
    return slab;
  }

  private static @Nullable Slab takeIdle(int length) {
    synchronized (IDLE) {
      for (Iterator<Idle> all = IDLE.iterator(); all.hasNext(); ) {
        Idle idle = all.next();
        if (idle.length() == length) {
          all.remove();
          idleCells -= length;
          return idle.slab().get();
        }
      }
      return null;
    }
  }

  /** This loan's mark, in the upper half of a cell. */
  long stamp() {
    return (long) stamp << 32;
  }

  /** Returns the memory, and drops the longest idle when there is too much. */
  @Override
  public void close() {
    synchronized (IDLE) {
      IDLE.addFirst(new Idle(cells.length, new SoftReference<>(this)));
      idleCells += cells.length;
      while (IDLE.size() > MOST_IDLE || idleCells > MOST_IDLE_CELLS) {
        idleCells -= IDLE.removeLast().length();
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
