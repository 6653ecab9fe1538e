package io.github.othello4j.search.internal.table;

import io.github.othello4j.core.internal.PositionHash;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Bounds and best moves of positions, shared by the threads of one search. It comes in segments,
 * because allocating hundreds of megabytes at once would keep a cancelled search waiting.
 */
public final class TranspositionTable implements AutoCloseable {
  private static final int LEAST_BYTES = 1 << 12;

  /** A few milliseconds' worth. */
  private static final long SEGMENT_BYTES = 8 << 20;

  private final TableSegment[] segments;
  private final long bytes;

  /** What is wanted, rounded up to a power of four, but no more than is allowed. */
  public static long size(double wantedBytes, long allowedBytes) {
    long bytes = LEAST_BYTES;
    while (bytes < wantedBytes && bytes < allowedBytes) {
      bytes *= 4;
    }
    return Math.min(bytes, allowedBytes);
  }

  /**
   * Borrows the memory.
   *
   * @param stopped whether the search has ended, so that there is no need to borrow the rest
   */
  public TranspositionTable(long bytes, BooleanSupplier stopped) {
    long count = (bytes + SEGMENT_BYTES - 1) / SEGMENT_BYTES;
    List<TableSegment> borrowed = new ArrayList<>();
    do {
      borrowed.add(new TableSegment(bytes / count - PooledArray.HEADER_BYTES));
    } while (borrowed.size() < count && !stopped.getAsBoolean());
    this.segments = borrowed.toArray(new TableSegment[0]);
    this.bytes = bytes / count * segments.length;
  }

  public long bytes() {
    return bytes;
  }

  /** Begins a new search, whose entries replace older ones first. No thread may be searching. */
  public void age() {
    for (TableSegment segment : segments) {
      segment.age();
    }
  }

  TableSegment segmentOf(long mover, long opponent) {
    return segments[PositionHash.slot(opponent, mover, segments.length)];
  }

  @Override
  public void close() {
    for (TableSegment segment : segments) {
      segment.close();
    }
  }
}
