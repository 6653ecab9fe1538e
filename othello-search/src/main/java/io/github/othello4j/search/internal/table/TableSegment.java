package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.PositionHash;

/**
 * A part of a {@link TranspositionTable}, which threads read and write without locks.
 *
 * <p>An entry is four cells: the two bitboards, the bounds, and the details (stamp, kind, age,
 * draft, square). The bitboards are stored XORed with the other two (lockless hashing), so an entry
 * that two threads wrote at once matches no position. Two entries share a cache line, and the one
 * from an earlier search, or else with the lower draft, is replaced.
 */
final class TableSegment implements AutoCloseable {
  private static final int BUCKET_CELLS = 8;
  private static final long IDENTITY = 0xffffffffff000000L;

  private static final int DRAFT = 0x3ff << 8;
  private static final int AGE = 0x3f << 18;

  private final PooledArray array;
  private final long[] cells;
  private final int buckets;
  private final long stamp;

  /** The current search's, in its place among the details. */
  private int age;

  TableSegment(long bytes) {
    this.buckets = (int) (bytes / (BUCKET_CELLS * Long.BYTES));
    this.array = PooledArray.borrow((long) buckets * BUCKET_CELLS * Long.BYTES);
    this.cells = array.cells;
    this.stamp = array.stamp();
  }

  void age() {
    age = (age + Integer.lowestOneBit(AGE)) & AGE;
  }

  /** Looks a position up, and fills in an entry if it is there. */
  boolean find(long mover, long opponent, EntryKind kind, TableEntry into) {
    int bucket = bucket(mover, opponent);
    return read(bucket, mover, opponent, kind, into)
        || read(bucket + 4, mover, opponent, kind, into);
  }

  /** Starts to fetch a position's cache line, so that several misses overlap. Keep the result. */
  long prefetch(long mover, long opponent) {
    return cells[bucket(mover, opponent)];
  }

  /** Remembers a result, together with what a search of equal draft found before. */
  void store(long mover, long opponent, EntryKind kind, TableEntry result, TableEntry scratch) {
    int at = bucket(mover, opponent);
    boolean known = read(at, mover, opponent, kind, scratch);
    if (!known) {
      known = read(at + 4, mover, opponent, kind, scratch);
      at += known || replacementScore(at + 4) < replacementScore(at) ? 4 : 0;
    }
    if (known && scratch.draft > result.draft) {
      return;
    }
    int lower = result.lower;
    int upper = result.upper;
    if (known
        && scratch.draft == result.draft
        && scratch.lower <= upper
        && scratch.upper >= lower) {
      lower = Math.max(lower, scratch.lower);
      upper = Math.min(upper, scratch.upper);
    }
    int square = known && result.square == TableEntry.NO_SQUARE ? scratch.square : result.square;
    long bounds = ((long) lower << 32) | Integer.toUnsignedLong(upper);
    long details = identity(kind) | age | ((long) result.draft << 8) | square;
    long check = check(bounds, details);
    cells[at] = mover ^ check;
    cells[at + 1] = opponent ^ check;
    cells[at + 2] = bounds;
    cells[at + 3] = details;
  }

  private boolean read(int at, long mover, long opponent, EntryKind kind, TableEntry into) {
    long details = cells[at + 3];
    long bounds = cells[at + 2];
    long check = check(bounds, details);
    long differences =
        (cells[at] ^ check ^ mover)
            | (cells[at + 1] ^ check ^ opponent)
            | ((details & IDENTITY) ^ identity(kind));
    if (differences != 0) {
      return false;
    }
    into.lower = (int) (bounds >> 32);
    into.upper = (int) bounds;
    into.draft = ((int) details & DRAFT) >>> 8;
    into.square = (int) details & 0xff;
    return true;
  }

  private int replacementScore(int at) {
    long details = cells[at + 3];
    if ((details ^ stamp) >>> 32 != 0) {
      return -1;
    }
    return ((int) details & DRAFT) | ((details & AGE) == age ? AGE : 0);
  }

  private long identity(EntryKind kind) {
    return stamp | ((long) kind.ordinal() << 24);
  }

  private static long check(long bounds, long details) {
    return bounds ^ (details * 0x9e3779b97f4a7c15L);
  }

  private int bucket(long mover, long opponent) {
    return PooledArray.FIRST_CELL + BUCKET_CELLS * PositionHash.slot(mover, opponent, buckets);
  }

  @Override
  public void close() {
    array.close();
  }
}
