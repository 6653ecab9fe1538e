package io.github.othello4j.search.internal.table;

/** What a table knows of a position. A thread keeps one for the table to fill in. */
public final class TableEntry {
  /** Stands for the best square when none is known. */
  public static final int NO_SQUARE = 64;

  public int lower;
  public int upper;

  /** The depth of the search, or for the solver its empties and selectivity. More is better. */
  public int draft;

  public int square;

  /** Whether the bounds tell which side of {@code alpha} the value is on. */
  public boolean decides(int alpha) {
    return lower > alpha || upper <= alpha;
  }

  /** The bound that {@link #decides}. */
  public int bound(int alpha) {
    return lower > alpha ? lower : upper;
  }
}
