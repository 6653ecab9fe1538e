package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.Platform;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A table's memory, reused from search to search. It is not cleared: each use has a new stamp (a
 * generation), and entries with another count as empty. Idle arrays are softly referenced.
 */
final class PooledArray implements AutoCloseable {
  /** A very large array starts 16 bytes into a cache line, so this cell starts the next one. */
  static final int FIRST_CELL = 6;

  /** Leave this much of a power of two unused, or the array takes one more region of the heap. */
  static final int HEADER_BYTES = 128;

  private static final int MOST_IDLE = 128;
  private static final long MOST_IDLE_CELLS = Platform.maxMemory() / 4 / Long.BYTES;

  /** Most recently returned first. Its lock guards {@link #idleCells} too. */
  private static final Deque<Idle> IDLE = new ArrayDeque<>();

  private static long idleCells;

  private record Idle(int length, SoftReference<PooledArray> array) {}

  final long[] cells;
  private int stamp;

  private PooledArray(int length) {
    this.cells = new long[length];
  }

  static PooledArray borrow(long bytes) {
    int length = FIRST_CELL + (int) (bytes / Long.BYTES);
    PooledArray idle = takeIdle(length);
    PooledArray array = idle == null ? new PooledArray(length) : idle;
    if (++array.stamp == Integer.MAX_VALUE) {
      Arrays.fill(array.cells, 0);
      array.stamp = 1;
    }
    return array;
  }

  private static @Nullable PooledArray takeIdle(int length) {
    synchronized (IDLE) {
      for (Iterator<Idle> all = IDLE.iterator(); all.hasNext(); ) {
        Idle idle = all.next();
        if (idle.length() == length) {
          all.remove();
          idleCells -= length;
          return idle.array().get();
        }
      }
      return null;
    }
  }

  /** This use's stamp, in the upper half of a cell. */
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
}
