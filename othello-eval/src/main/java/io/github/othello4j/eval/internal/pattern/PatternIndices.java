package io.github.othello4j.eval.internal.pattern;

/**
 * The rows that one position selects. A thread keeps one, and {@link PatternIndexer} refills it.
 */
public final class PatternIndices {
  /** Two words a table, each with the 16-bit indices of four views, and room for padding. */
  final long[] indices;

  /** Scratch space for {@link PlainKernel}: where each selected row starts. */
  final int[] offsets;

  public int emptiesRow;
  public int moverRow;
  public int opponentRow;

  public PatternIndices(Layout layout) {
    this.indices = new long[2 * layout.tables() + PatternIndexer.PLAIN_WORDS];
    this.offsets = new int[Layout.VIEWS * layout.tables()];
  }

  public int index(int table, int view) {
    return (char) (indices[2 * table + (view >> 2)] >>> (16 * (view & 3)));
  }
}
