package io.github.othello4j.search.internal.table;

/** One thread's access to a {@link TranspositionTable}. */
public final class TableView {
  /** What the last successful {@link #find} found. */
  public final Entry found = new Entry();

  private final TranspositionTable table;
  private final Entry result = new Entry();

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
  private long touched;

  public TableView(TranspositionTable table) {
    this.table = table;
  }

  public boolean find(long mover, long opponent, int kind) {
    return table.segmentOf(mover, opponent).find(mover, opponent, kind, found);
  }

  public void touch(long mover, long opponent) {
    touched ^= table.segmentOf(mover, opponent).touch(mover, opponent);
  }

  /**
   * Remembers the result of a search with a window. A value of {@code alpha} or less is an upper
   * bound, and one of {@code beta} or more a lower bound.
   */
  public void store(
      long mover,
      long opponent,
      int kind,
      int quality,
      int alpha,
      int beta,
      int value,
      int square) {
    result.lower = value > alpha ? value : Integer.MIN_VALUE;
    result.upper = value < beta ? value : Integer.MAX_VALUE;
    result.quality = quality;
    result.square = value > alpha ? square : Entry.NO_SQUARE;
    table.segmentOf(mover, opponent).store(mover, opponent, kind, result, found);
  }
}
