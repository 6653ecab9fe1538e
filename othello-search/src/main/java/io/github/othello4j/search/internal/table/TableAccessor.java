package io.github.othello4j.search.internal.table;

/** One thread's access to a {@link TranspositionTable}. */
public final class TableAccessor {
  /** What the last successful {@link #find} found. */
  public final TableEntry found = new TableEntry();

  private final TranspositionTable table;
  private final TableEntry result = new TableEntry();

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
  private long prefetched;

  public TableAccessor(TranspositionTable table) {
    this.table = table;
  }

  public boolean find(long mover, long opponent, EntryKind kind) {
    return table.segmentOf(mover, opponent).find(mover, opponent, kind, found);
  }

  public void prefetch(long mover, long opponent) {
    prefetched ^= table.segmentOf(mover, opponent).prefetch(mover, opponent);
  }

  /**
   * Remembers the result of a search with a window. A value of {@code alpha} or less is an upper
   * bound, and one of {@code beta} or more a lower bound.
   */
  public void store(
      long mover,
      long opponent,
      EntryKind kind,
      int draft,
      int alpha,
      int beta,
      int value,
      int square) {
    result.lower = value > alpha ? value : Integer.MIN_VALUE;
    result.upper = value < beta ? value : Integer.MAX_VALUE;
    result.draft = draft;
    result.square = value > alpha ? square : TableEntry.NO_SQUARE;
    table.segmentOf(mover, opponent).store(mover, opponent, kind, result, found);
  }
}
