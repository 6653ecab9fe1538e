package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.PositionHash;

/**
 * One thread's hash table of one number for each position: a static value, or a bound of a small
 * endgame. It is small enough to stay in the processor's cache, where the shared table would cost
 * more than it saves.
 */
public final class PositionCache implements AutoCloseable {
  /** What {@link #get} gives for a position that is not there. */
  public static final int ABSENT = Integer.MIN_VALUE;

  /** What fits in a processor's second-level cache. */
  private static final long MOST_BYTES = 512L << 10;

  private static final int SLOT_CELLS = 4;

  private final PooledArray array;
  private final long[] cells;
  private final int slots;
  private final long stamp;

  public PositionCache(long bytes) {
    this.slots = (int) Math.max(1, (bytes - PooledArray.HEADER_BYTES) / (SLOT_CELLS * Long.BYTES));
    this.array = PooledArray.borrow((long) slots * SLOT_CELLS * Long.BYTES);
    this.cells = array.cells;
    this.stamp = array.stamp();
  }

  /** The bytes of each of some caches that together take at most an eighth of a search's memory. */
  public static long size(double wantedBytes, long memory, int caches) {
    return TranspositionTable.size(wantedBytes, Math.min(MOST_BYTES, memory / 8 / caches));
  }

  public int slot(long mover, long opponent) {
    return PooledArray.FIRST_CELL + SLOT_CELLS * PositionHash.slot(mover, opponent, slots);
  }

  public int get(int slot, long mover, long opponent) {
    long content = cells[slot + 2];
    long differences =
        (cells[slot] ^ mover) | (cells[slot + 1] ^ opponent) | ((content ^ stamp) >>> 32);
    return differences == 0 ? (int) content : ABSENT;
  }

  public void put(int slot, long mover, long opponent, int number) {
    cells[slot] = mover;
    cells[slot + 1] = opponent;
    cells[slot + 2] = stamp | (number & 0xffffffffL);
  }

  @Override
  public void close() {
    array.close();
  }
}
