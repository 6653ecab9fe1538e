package io.github.othello4j.search.internal.table;

/**
 * One thread's hash table for small endgames. It holds one exact bound for each slot, and is small
 * enough to stay in the processor's cache, where the shared table would cost more than it saves.
 */
public final class EndgameCache implements AutoCloseable {
  /** What {@link #bound} gives when it cannot decide. */
  public static final int UNKNOWN = Integer.MIN_VALUE;

  private static final int SLOT_CELLS = 4;
  private static final int LOWER = 1 << 8;

  private final PooledArray array;
  private final long[] cells;
  private final int slots;
  private final long stamp;

  public EndgameCache(long bytes) {
    this.slots = (int) Math.max(1, bytes / (SLOT_CELLS * Long.BYTES));
    this.array = PooledArray.borrow((long) slots * SLOT_CELLS * Long.BYTES);
    this.cells = array.cells;
    this.stamp = array.stamp();
  }

  public int slot(long mover, long opponent) {
    return PooledArray.FIRST_CELL + SLOT_CELLS * PooledArray.slot(mover, opponent, slots);
  }

  /** A bound that tells which side of {@code alpha} the margin is on, or {@link #UNKNOWN}. */
  public int bound(int slot, long mover, long opponent, int alpha) {
    long details = cells[slot + 3];
    if (((cells[slot] ^ mover) | (cells[slot + 1] ^ opponent) | ((details ^ stamp) >>> 32)) != 0) {
      return UNKNOWN;
    }
    int margin = (byte) details;
    return ((details & LOWER) != 0) == (margin > alpha) ? margin : UNKNOWN;
  }

  public void store(int slot, long mover, long opponent, int alpha, int margin) {
    cells[slot] = mover;
    cells[slot + 1] = opponent;
    cells[slot + 3] = stamp | (margin > alpha ? LOWER : 0) | (margin & 0xff);
  }

  @Override
  public void close() {
    array.close();
  }
}
