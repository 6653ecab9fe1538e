package io.github.othello4j.eval.internal.pattern;

/**
 * The rows that one position selects, each times the indexer's row size. A thread keeps one, and
 * {@link PatternIndexer} refills it.
 */
public final class PatternIndices {
  /** Table by table and then view by view, with room for one table more. */
  public final int[] rows;

  /** Scratch space for the indexer. */
  final long[] bitboards = new long[TableKind.BITBOARDS];

  public int emptiesRow;
  public int moverRow;
  public int opponentRow;

  public PatternIndices(Layout layout) {
    this.rows = new int[Layout.VIEWS * (layout.tables() + 1)];
  }
}
