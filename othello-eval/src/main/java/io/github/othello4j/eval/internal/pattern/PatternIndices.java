package io.github.othello4j.eval.internal.pattern;

/**
 * The rows that one position selects, each times the indexer's row size. A thread keeps one, and
 * {@link PatternIndexer} refills it.
 */
public final class PatternIndices {
  /** Table by table and then view by view, with room for one table more. */
  public final int[] rows;

  /** For each parity of the empty squares, the planes of the last such position. */
  final long[][] planes = new long[2][TableKind.PLANES];

  /** For each parity, that position's indices as {@link PatternIndexer} packs them. */
  final long[][] words;

  /** Scratch space for {@link PlainKernel}. */
  final long[] sums = new long[PlainKernel.SCRATCH];

  public int emptiesRow;
  public int moverRow;
  public int opponentRow;

  public PatternIndices(Layout layout) {
    this.rows = new int[Layout.VIEWS * (layout.tables() + 1)];
    this.words = new long[2][PatternIndexer.word(layout.tables() + 1)];
  }
}
